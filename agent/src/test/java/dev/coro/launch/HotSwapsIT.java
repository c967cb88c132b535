package dev.coro.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Carries waiting calls into swapped code, under a debugger and with no mention of saves. */
class HotSwapsIT extends Workspace {
  private static final String PROGRAM =
      """
      import dev.coro.internal.frame.*; import dev.coro.internal.save.code.*;
      public class Main {
        static void edited(int count) {
          String dead = "unused";
          nextFrame();
          System.out.println("old " + count);
        }
        static void kept() { nextFrame(); System.out.println("kept"); }
        static void stranded() { waitFrames(1); }
        static void inLambda(Scheduler scheduler, String name) {
          scheduler.start(() -> { nextFrame(); System.out.println(name + " 1"); });
        }
        static void byReference() { edited(21); }
        public static void main(String[] args) throws Exception {
          Scheduler scheduler = new Scheduler();
          scheduler.start(Main::byReference);
          scheduler.start(Main::kept);
          inLambda(scheduler, "lambda");
          Coroutine<?> last = scheduler.start(Main::stranded);
          int before = HotSwaps.count();
          int after = HotSwaps.count(); // swapped here
          System.out.println(before + " " + after + " " + HotSwaps.count());
          var top = Strand.class.getDeclaredField("top");
          top.setAccessible(true);
          HotSwaps swaps = new HotSwaps();
          for (Coroutine<?> coroutine : scheduler.coroutines()) {
            Frame old = (Frame) top.get(coroutine), now = swaps.carry(old);
            System.out.println(now == null ? "stranded" : now == old ? "same" : "carried");
            if (now != null) top.set(coroutine, now);
          }
          scheduler.setErrorHandler((coroutine, failure) -> System.out.println("failed"));
          scheduler.tick(0.1);
        }
      }
      """;

  @Test
  void eachCallIsKeptCarriedOrStranded() throws Exception {
    String changed =
        PROGRAM
            .replace("String dead", "long bonus = 5; String dead")
            .replace("\"old \" + count", "\"new \" + count + dead + bonus")
            .replace("name + \" 1\"", "name + \" 2\"")
            .replace("waitFrames(1)", "waitSeconds(1)");
    Path swapped = compile("changed", changed);
    try (Debugger debugger = new Debugger(compile("app", PROGRAM))) {
      debugger.runTo(lineOf(PROGRAM, "swapped here"));
      debugger.swap(swapped);
      assertEquals(
          List.of(
              "0 1 1",
              "carried",
              "same",
              "carried",
              "stranded",
              "new 21unused5",
              "kept",
              "lambda 2",
              "failed"),
          debugger.finish().out().lines().toList());
    }
  }
}
