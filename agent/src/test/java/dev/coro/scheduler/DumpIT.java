package dev.coro.scheduler;

import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class DumpIT extends Rig {
  private record Text(Supplier<String> text) {
    @Override
    public String toString() {
      return text.get();
    }
  }

  private void hold(Object local) {
    waitSeconds(3);
    log(local != null);
  }

  private String dumpOf(Object local) {
    scheduler.start(() -> hold(local)).named("holder");
    tick(1);
    String dump = scheduler.dump();
    tick(2);
    expect("3 true");
    assertTrue(dump.length() < 2_000, dump);
    return dump;
  }

  private static void assertHas(String dump, String part) {
    assertTrue(dump.contains(part), dump);
  }

  @Test
  void showsTheWaitTheCallsAndTheLocals() {
    String dump = dumpOf("two\nlines");
    assertHas(dump, "\"holder\" waits for scaled time, 2.00 s left");
    assertHas(dump, "DumpIT.hold(DumpIT.java:");
    assertHas(dump, "local = \"two\\nlines\"");
  }

  @Test
  void survivesAToStringThatThrows() {
    assertHas(
        dumpOf(
            new Text(
                () -> {
                  throw new AssertionError();
                })),
        "threw AssertionError");
  }

  @Test
  void survivesAToStringThatWaits() {
    assertHas(
        dumpOf(
            new Text(
                () -> {
                  nextFrame();
                  return "";
                })),
        "threw CannotYieldException");
  }

  @Test
  void cutsAHugeText() {
    assertHas(dumpOf(new Text(() -> "x".repeat(5_000_000))), "x...");
  }

  @Test
  void cutsAHugeCollection() {
    assertHas(dumpOf(Collections.nCopies(Integer.MAX_VALUE, 1)), "2147483647 in all");
  }

  @Test
  void cutsACycle() {
    Object[] cycle = new Object[1];
    cycle[0] = cycle;
    assertHas(dumpOf(cycle), "[[[... 1 in all]]]");
  }

  @Test
  void survivesAToStringThatStopsEverything() {
    scheduler.start(
        () ->
            hold(
                new Text(
                    () -> {
                      scheduler.stopAll();
                      return "done";
                    })));
    scheduler.start(guard("other"));
    assertHas(scheduler.dump(), "local = done");
    expect("0 other");
  }
}
