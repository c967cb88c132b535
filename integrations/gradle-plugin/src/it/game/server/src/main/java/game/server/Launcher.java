package game.server;

import dev.coro.Coroutines;
import game.Guard;

public class Launcher {
  public static void main(String[] arguments) {
    System.out.println("server " + Guard.play(() -> Coroutines.waitFrames(3)));
  }
}
