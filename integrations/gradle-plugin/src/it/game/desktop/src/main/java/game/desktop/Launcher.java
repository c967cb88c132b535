package game.desktop;

import dev.coro.Coroutines;
import game.Guard;

public class Launcher {
  public static void main(String[] arguments) {
    System.out.println("desktop " + Guard.play(() -> Coroutines.waitFrames(1)));
  }
}
