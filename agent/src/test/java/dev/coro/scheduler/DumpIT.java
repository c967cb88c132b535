package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.awaitCallback;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitFixedUpdate;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.yieldFor;
import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Mailbox;
import dev.coro.Routine;
import dev.coro.Signal;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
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

  /** Has the names that Kotlin gives to a lambda, and to the mark of an inlined function. */
  private static void main$lambda$85(String post) {
    int $i$f$forEach = post.length();
    nextFrame();
    assertEquals($i$f$forEach, post.length());
  }

  @Test
  void showsKotlinsCodeAsJavas() {
    scheduler.start(() -> main$lambda$85("gate"));
    String dump = scheduler.dump();
    assertHas(dump, "DumpIT.lambda$main$85(DumpIT.java:");
    assertHas(dump, "post = \"gate\"");
    assertFalse(dump.contains("$i$"), dump);
  }

  private void holdNulls() {
    String target = null;
    for (int i = 0; i < 1; i++) {
      Object spare = null;
      nextFrame();
      log(spare);
    }
    nextFrame();
    log(target);
  }

  @Test
  void showsALocalThatCanOnlyBeNullWhileItIsInScope() {
    scheduler.start(this::holdNulls);
    assertHas(scheduler.dump(), "spare = null\n");
    tick(1);
    assertTrue(scheduler.dump().endsWith("target = null\n"), scheduler.dump());
  }

  @Test
  void namesEachKindOfWait() {
    Coroutine<Void> other = scheduler.start(Rig::forever).named("other");
    Map<String, Routine> waits =
        Map.ofEntries(
            entry("the next frame", () -> nextFrame()),
            entry("frames, 3 frames left", () -> waitFrames(3)),
            entry("real time, 1.50 s left", () -> waitSecondsRealtime(1.5)),
            entry("a fixed step", () -> waitFixedUpdate()),
            entry("the end of the frame", () -> waitEndOfFrame()),
            entry("a condition", () -> waitUntil(() -> false)),
            entry("a custom wait", () -> yieldFor(deltaTime -> false)),
            entry("the next frame of during", () -> during(1, fraction -> {})),
            entry("a future", () -> await(new CompletableFuture<>())),
            entry("a signal", () -> await(new Signal<>())),
            entry("mail", new Mailbox<>()::receive),
            entry("a subscription", () -> new Signal<>().subscribe().receive()),
            entry("a callback", () -> awaitCallback(callback -> null)),
            entry("coroutine \"other\"", () -> await(other)),
            entry("race (2 of 2 live)", () -> race(Rig::forever, Rig::forever)));
    waits.forEach((text, wait) -> scheduler.start(wait).named("" + text.hashCode()));
    scheduler.startLater(() -> {}).named("later");
    String dump = scheduler.dump();
    waits.forEach((text, wait) -> assertHas(dump, text.hashCode() + "\" waits for " + text));
    assertHas(dump, "\"later\" waits for its first step");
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
