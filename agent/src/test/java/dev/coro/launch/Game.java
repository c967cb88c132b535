package dev.coro.launch;

import java.util.List;

/** A program in two parts, whose wait is under an interface call, a library and a lambda. */
final class Game {
  static final String LIBRARY =
      """
      package lib;
      public class Repeat {
        public interface Step { void take(int index); }
        public static void times(int count, Step step) {
          for (int i = 0; i < count; i++) step.take(i);
        }
      }
      """;

  static final String MAIN =
      """
      package app;
      public class Main {
        PLAY
        static class Walk implements lib.Repeat.Step {
          public void take(int index) { nextFrame(); System.out.println("walk " + index); }
        }
        public static void main(String[] args) {
          play(() -> {
            lib.Repeat.times(2, new Walk());
            lib.Repeat.times(1, index -> waitFrames(3));
          });
        }
      }
      """;

  static final List<String> OUTPUT = List.of("walk 0", "walk 1", "frames 5");

  private Game() {}
}
