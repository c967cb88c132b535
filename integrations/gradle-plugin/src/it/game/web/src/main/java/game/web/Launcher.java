package game.web;

import dev.coro.Coroutines;
import game.Guard;

public class Launcher {
  public static void main(String[] arguments) {
    System.out.println("web " + Guard.play(() -> Coroutines.waitFrames(2)));
  }
}
