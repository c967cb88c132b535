package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A program's first failure may be a stack overflow, which leaves no room to load a class. */
class FirstFailureIT extends Workspace {
  private static final String PROGRAM =
      """
      public class Main {
        static void nest(int depth) { if (depth > 0) all(() -> nest(depth - 1)); else nextFrame(); }
        public static void main(String[] args) {
          Scheduler scheduler = new Scheduler();
          scheduler.setErrorHandler((coroutine, failure) -> System.out.println("reported"));
          var brittle = scheduler.start(() -> { try { nest(1); } finally { throw new StackOverflowError(); } });
          System.out.println("from here");
          brittle.stop();
          scheduler.start(() -> nest(100));
          System.out.println("to here");
        }
      }
      """;

  @Test
  void stoppingFailingAndNestingLoadNoClassOfTheRuntime() throws Exception {
    List<String> lines =
        java(AGENT, "-Xlog:class+load::none", "-cp", compile("app", PROGRAM), "Main").quietLines();
    assertEquals(
        List.of("reported"),
        lines.subList(lines.indexOf("from here") + 1, lines.indexOf("to here")).stream()
            .filter(line -> line.equals("reported") || line.matches("dev[.]coro[.][^$]*"))
            .toList());
  }
}
