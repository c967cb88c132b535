package dev.coro.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Carries waiting calls into swapped code under a debugger. */
class HotSwapsIT extends Workspace {
  private static final String PROGRAM =
      """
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
        static void caller() { System.out.println(1 + twice()); }
        static int twice() { edited(21); return 2; }
        public static void main(String[] args) throws Exception {
          Scheduler scheduler = new Scheduler();
          scheduler.start(Main::caller);
          scheduler.start(Main::kept);
          inLambda(scheduler, "lambda");
          scheduler.start(Main::stranded);
          scheduler.setErrorHandler((coroutine, failure) -> System.out.println(failure.getMessage()));
          scheduler.tick(0.1); // swapped here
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
            .replace("1 + twice());", "1 + twice()); System.out.println(\"more\");")
            .replace("waitFrames(1)", "waitSeconds(1)");
    Path swapped = compile("changed", changed);
    try (Debugger debugger = new Debugger(compile("app", PROGRAM))) {
      debugger.runTo(lineOf(PROGRAM, "swapped here"));
      debugger.swap(swapped);
      List<String> lines = debugger.finish().out().lines().toList();
      assertEquals(List.of("new 21unused5", "3", "more", "kept", "lambda 2"), lines.subList(0, 5));
      assertContains(lines.get(5), "Main.stranded", "method changed while waiting");
    }
  }

  @Test
  void snapshotsAndSavesFromBeforeASwapGoOnInTheNewCode() throws Exception {
    String program =
        """
        import dev.coro.save.*;
        public class Main {
          static void script() { nextFrame(); System.out.println("old"); }
          public static void main(String[] args) {
            Saves saves = Saves.builder().allow("Main").build();
            Scheduler scheduler = new Scheduler();
            Generator<String> words = Generator.of(out -> { out.emit(""); out.emit("old"); });
            Runnable later = () -> System.out.println(words.moveNext() + words.current());
            words.moveNext();
            scheduler.start(Main::script);
            Snapshot before = saves.snapshot(scheduler, later);
            byte[] data = saves.save(scheduler, later); // swapped here
            for (int i = 0; i < 2; i++) { scheduler.tick(1); later.run(); before.restore(); }
            saves.load(data, scheduler, Runnable.class).root().run();
            scheduler.tick(1);
          }
        }
        """;
    Path swapped = compile("changed", program.replace("\"old\"", "\"new\""));
    try (Debugger debugger = new Debugger(compile("app", program))) {
      debugger.runTo(lineOf(program, "swapped here"));
      debugger.swap(swapped);
      assertPrinted(debugger.finish(), "new", "truenew", "new", "truenew", "truenew", "new");
    }
  }
}
