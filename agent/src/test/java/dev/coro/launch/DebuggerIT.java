package dev.coro.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.sun.jdi.StackFrame;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Breakpoints and hot swap, through JDI. */
class DebuggerIT extends Workspace {
  private static final String PROGRAM =
      """
      public class Main {
        static void edited(int count) {
          String dead = "unused";
          long live = count * 2L;
          nextFrame();
          System.out.println("old " + live);
        }
        static void kept() { nextFrame(); System.out.println("kept"); }
        static void plain() { System.out.println("plain"); }
        static void round(boolean first) {
          Scheduler scheduler = new Scheduler();
          scheduler.setErrorHandler((coroutine, failure) -> System.out.println(failure.getMessage()));
          scheduler.start(() -> edited(21));
          scheduler.start(() -> { kept(); plain(); });
          scheduler.tick(0.1);
        }
        public static void main(String[] args) {
          round(true);
          round(false);
        }
      }
      """;

  @Test
  void aBreakpointAfterAWaitShowsTheLocalsByName() throws Exception {
    try (Debugger debugger = new Debugger(compile("app", PROGRAM))) {
      StackFrame frame = debugger.runTo(lineOf(PROGRAM, "\"old \""));
      assertEquals("edited", frame.location().method().name());
      assertFalse(frame.location().method().isSynthetic());
      Map<String, String> locals = new TreeMap<>();
      frame
          .getValues(frame.visibleVariables())
          .forEach((local, value) -> locals.put(local.name(), String.valueOf(value)));
      assertEquals(Map.of("count", "21", "dead", "\"unused\"", "live", "42"), locals);
      assertPrinted(debugger.finish(), "old 42", "kept", "plain", "old 42", "kept", "plain");
    }
  }

  /** Swaps while both coroutines of the first round wait. */
  private List<String> swapped(String from, String to) throws Exception {
    Path changed = compile("changed", PROGRAM.replace(from, to));
    try (Debugger debugger = new Debugger(compile("app", PROGRAM))) {
      debugger.runTo(lineOf(PROGRAM, "scheduler.tick"));
      debugger.swap(changed);
      return debugger.finish().out().lines().toList();
    }
  }

  @Test
  void aHotSwapCarriesWaitingCallsIntoTheNewCode() throws Exception {
    assertEquals(
        List.of("new 42unused", "kept", "plain", "new 42unused", "kept", "plain"),
        swapped("\"old \" + live", "\"new \" + live + dead"));
  }

  @Test
  void aHotSwapMayTakeTheLastWaitOutOfAMethod() throws Exception {
    List<String> lines = swapped("    nextFrame();\n", "\n");
    assertContains(lines.get(0), "method changed while waiting");
    assertEquals(
        List.of("kept", "plain", "old 42", "kept", "plain"), lines.subList(1, lines.size()));
  }

  @Test
  void aHotSwapThatAddsAFirstWaitAsksForARestart() throws Exception {
    List<String> lines = swapped("System.out.println(\"plain\")", "nextFrame()");
    assertEquals(List.of("old 42", "kept"), lines.subList(0, 2));
    assertContains(
        lines.get(2), "Main.plain(Main.java:9)", "a hot swap cannot add that", "Restart");
  }
}
