package game;

import static dev.coro.Coroutines.*;

import dev.coro.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Scripts for {@link Interruptions}, about what the scheduler keeps. */
public class Waits extends Rig {
  public static void everySortOfWait(Scope stage) {
    int[] ticks = {0};
    stage.start(() -> every(0.5, () -> ticks[0]++));
    for (Wait wait : List.<Wait>of(new WaitForFrames(3), new WaitForSeconds(1.2), new WaitForSecondsRealtime(2), new WaitForFixedUpdate(),
        new WaitForEndOfFrame(), new WaitUntil(() -> ticks[0] % 5 == 4), new WaitWhile(() -> ticks[0] < 7), (CustomWait) delta -> ticks[0] % 3 == 0)) {
      stage.start(() -> { for (int i = 0; i < 3; i++) { yieldFor(wait); log(i + " " + time() + " " + deltaTime()); } });
    }
    stage.start(() -> { waitUntilTime(2.2); log(time()); stage.startLater(() -> { log("later"); nextFrame(); log("after"); }); });
    stage.start(() -> { waitEndOfFrame(); stage.startLater(new Routine() { public void run() { nextFrame(); log(current().name()); } }); });
  }

  public static void tweensDriftAndSkipping(Scope stage) {
    Ease own = t -> t * t;
    stage.start(() -> withoutDrift(() -> {
      tween(0, 8, 1.2, Ease.OUT_BOUNCE, v -> log(v));
      all(() -> waitSeconds(0.7), () -> during(1.1, own, v -> log(v)));
      log(timeout(0.9, Coroutines::waitForever));
      during(1, Ease.LINEAR, v -> { log(v); nextFrame(); });
    }));
    Coroutine<Void> scene = stage.start(() -> { waitSeconds(9); waitFrames(3); log(isSkipping()); tween(1, 2, 50, Ease.LINEAR, v -> log(v)); });
    stage.start(() -> { waitFrames(4); scene.skip(); yieldFor(scene); log(scene.state()); });
  }

  public static void childrenWithValues(Scope stage) {
    stage.start(() -> {
      log(allValues(() -> { waitFrames(3); return "a"; }, () -> "b", () -> { nextFrame(); return null; }));
      log(Coroutines.<String>raceValue(() -> { guard("lost"); return "x"; }, () -> { waitFrames(2); return "y"; }));
      log(runUntil(() -> time() > 4, () -> guard("cut short")));
      Coroutine<Integer> child = forkValue(new ValueRoutine<Integer>() { public Integer call() { waitFrames(2); return 4; } });
      fork(() -> guard("orphan"));
      log(await(child) + await(child));
    });
  }

  public static void failures(Scope stage) {
    Coroutine<Void> failing = stage.start(() -> { waitFrames(2); throw new java.io.IOException("disk", new IllegalArgumentException("cause")); });
    Coroutine<Void> stopped = stage.start(() -> guard("stopped"));
    stage.start(() -> { waitFrames(3); log(1 / id(0)); });
    stage.start(() -> {
      for (Coroutine<Void> other : List.of(failing, stopped, failing)) {
        try { await(other); } catch (CompletionException | CancellationException e) { waitFrames(2); log(e + " " + e.getCause()); } finally { nextFrame(); stopped.stop(); }
      }
    });
    stage.start(() -> {
      try {
        try { all(() -> guard("sibling"), () -> { waitFrames(2); Object none = null; none.hashCode(); }); } finally { waitFrames(2); }
      } catch (NullPointerException e) { log(e.getMessage() + e.getStackTrace()[0].getLineNumber()); }
    });
  }

  public static void refusedWaitsAndCaughtStops(Scope stage) {
    List<Throwable> caught = new ArrayList<>();
    Coroutine<Void> victim = stage.start(() -> { try { waitForever(); } catch (CoroutineStopped e) { caught.add(e); throw e; } });
    stage.start(() -> {
      try { Optional.of(1).ifPresent(one -> nextFrame()); } catch (CannotYieldException e) { caught.add(e); }
      victim.stop();
      waitFrames(2);
      for (Throwable e : caught) log(e.getClass().getName() + " " + e.getMessage().isEmpty());
    });
  }

  public static void mailGoesToTheLongestWaiting(Scope stage) {
    Mailbox<String> box = new Mailbox<>();
    Scope slow = stage.newScope();
    for (int delay : new int[] {3, 1, 2}) (delay == 1 ? slow : stage).start(() -> { waitFrames(delay); while (true) log(delay + box.receive()); });
    stage.start(() -> { while (true) log(box.receiveWithin(2.2)); });
    stage.start(() -> { waitFrames(4); try (var pause = slow.pause()) { for (int i = 0; i < 5; i++) { box.send("m" + i); nextFrame(); } } });
  }

  public static void subscriptionsAndPausedWakeups(Scope stage) {
    Signal<Integer> signal = new Signal<>();
    Signal.Subscription<Integer> outer = signal.subscribe();
    Scope paused = stage.newScope().named("cellar");
    List<Signal.Subscription<Integer>> made = new ArrayList<>();
    stage.start(() -> { made.add(signal.subscribe()); waitFrames(3); for (int i = 0; i < 6; i++) log(made.get(0).receive()); });
    paused.start(() -> { while (true) log(scope().name() + await(signal)); });
    stage.start(() -> { for (int i = 0; ; i++) { nextFrame(); signal.emit(i % 4 == 3 ? null : i); paused.setPaused(i % 6 < 3); } });
    stage.start(() -> { waitFrames(9); log(outer.receive()); outer.close(); try { made.get(0).receive(); } catch (IllegalStateException e) { log("closed"); } });
  }

  public static void scopesKeysAndScales(Scope stage) {
    record Key(String name) {}
    Scope outer = stage.newScope(), inner = outer.newScope(), gone = outer.newScope();
    inner.start(() -> every(1, () -> log(time() + " " + inner.deltaTime() + " " + (inner.parent() == outer) + " " + (inner.scheduler() == s))));
    stage.start(() -> {
      for (int i = 0; i < 4; i++) {
        stage.restart(new Key("k"), () -> guard("replaced"));
        outer.setTimeScale(i);
        waitFrames(3);
        gone.close();
        log(gone.isClosed() + " " + stage.coroutineCount());
      }
      stage.stop(new Key("k"));
      outer.close();
    });
  }

  static class Sentry extends Behaviour {
    int updates;
    final Generator<Object> steps = Generator.of(out -> { try { while (true) { out.emit(new WaitForFrames(2)); log("step"); } } finally { log("halt"); } });
    @Override protected void awake() { log("awake"); }
    @Override protected void start() { startCoroutine(steps); waitFrames(5); stopCoroutine(steps); destroy(); }
    @Override protected void update() { log(++updates); }
    @Override protected void onDestroy() { log("destroyed"); }
  }

  public static void behavioursBeforeAndAfterTheirLives(Scope stage) {
    Sentry sentry = new Sentry();
    sentry.setEnabled(false);
    stage.start(() -> { waitFrames(2); stage.add(sentry); waitFrames(2); sentry.setEnabled(true); waitFrames(9); log(sentry.isDestroyed() + " " + sentry.scope().isClosed()); });
  }

  static void count(Generator.Emitter<Integer> out, int n) { if (n > 0) { count(out, n - 1); out.emit(n); } }

  public static void generatorsInEveryState(Scope stage) {
    Generator<Integer> early = Generator.of(out -> count(out, 4)), late = Generator.of(out -> { try { count(out, 9); } finally { log("closed"); } });
    stage.start(() -> {
      for (int n : early) { log(n); nextFrame(); }
      try (late) { while (late.moveNext() && late.current() < 4) { nextFrame(); log(late.current()); } }
      nextFrame();
      log(early.moveNext() + " " + late.moveNext());
    });
    stage.start(Generator.of(out -> { out.emit(Generator.<Integer>of(inner -> count(inner, 3))); log("nested"); }));
  }

  public static void finishedFutures(Scope stage) {
    CompletableFuture<String> good = CompletableFuture.completedFuture("map"), bad = CompletableFuture.failedFuture(new IllegalStateException("no")), cancelled = new CompletableFuture<>();
    cancelled.cancel(false);
    stage.start(() -> {
      for (CompletableFuture<String> future : List.of(good, bad, cancelled, bad.thenApply(x -> x))) {
        nextFrame();
        try { log(await(future)); } catch (RuntimeException e) { log(e.getClass() + " " + future.isCancelled()); }
      }
      List<Consumer<String>> kept = new ArrayList<>();
      log(Coroutines.<String>awaitCallback(callback -> { callback.accept("now"); kept.add(callback); return null; }));
      nextFrame();
      kept.get(0).accept("late");
    });
  }

  static int slowly(int n) { nextFrame(); return n; }

  public static void operandsAndConversions(Scope stage) {
    Function<Integer, Object> boxing = Waits::slowly;
    IntToDoubleFunction widening = Waits::slowly;
    stage.start(() -> {
      log(3L + " " + 'c' + 1.5f + boxing.apply(1) + widening.applyAsDouble(2) + new StringBuilder("x").append(slowly(3)));
      log(new AbstractMap.SimpleEntry<>(slowly(4), new int[] {slowly(5), slowly(6)}[1]));
      log(switch (current().state()) { case RUNNING -> slowly(7); default -> 0; });
    });
  }
}
