package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.yieldFor;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Generator;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Invariants;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Runs the load that its argument names, checks it, and prints its figures. */
final class Limits {
  private static final int MILLION = 1_000_000;
  private static final int CHAIN = 100_000;

  private final Scheduler scheduler = new Scheduler();
  private final Signal<String> never = new Signal<>();
  private int count;

  public static void main(String[] args) {
    Limits limits = new Limits();
    switch (args[0]) {
      case "million" -> limits.million();
      case "idle" -> limits.idle();
      case "chains" -> limits.chains();
      case "recursion" -> limits.recursion();
      case "year" -> limits.year(args.length > 1 ? Integer.parseInt(args[1]) : 7);
      case "bullets" -> limits.bullets();
      case "growth" -> limits.growth();
      case "churn" -> limits.churn();
      default -> throw new IllegalArgumentException(args[0]);
    }
  }

  private void million() {
    for (int size : new int[] {CHAIN, CHAIN, MILLION}) {
      count = 0;
      List<Coroutine<?>> all = new ArrayList<>();
      Random random = new Random(1);
      time(
          "start",
          size,
          () -> {
            for (int i = 0; i < size; i++) {
              all.add(
                  scheduler.start(
                      () -> {
                        try {
                          waitSeconds(1 + random.nextInt(100));
                          await(never);
                        } finally {
                          count++;
                        }
                      }));
            }
          });
      System.out.println("heap: " + heap() / MILLION + " MB");
      Collections.shuffle(all, random);
      time(
          "stop in random order",
          size / 2,
          () -> all.subList(0, size / 2).forEach(Coroutine::stop));
      time("wake by time", size / 2, () -> tick(100));
      time("wake by signal", size / 2, never::emit);
      check(count == size && scheduler.isIdle(), count);
    }
  }

  private void idle() {
    tick(MILLION);
    time("empty frame", MILLION, () -> tick(MILLION));
    for (int i = 0; i < CHAIN; i++) {
      scheduler.start(
          () -> {
            waitSeconds(1e8);
            count++;
          });
      scheduler.start(
          () -> {
            await(never);
            count++;
          });
      scheduler.newScope();
      Scope paused = scheduler.newScope();
      paused.start(
          () -> {
            nextFrame();
            count++;
          });
      paused.setPaused(true);
    }
    tick(MILLION);
    time("frame with sleepers, waiters, idle and paused scopes", MILLION, () -> tick(MILLION));
    check(count == 0 && Invariants.queuedCount(Views.runnerOf(scheduler)) == 0, count);
  }

  /** Each round leaves slots, scopes and keys behind, unless they are given back. */
  private void bullets() {
    scheduler.add(
        new Behaviour() {
          @Override
          protected void update() {
            scope().add(new Bullet()).scope().setTimeScale(2);
            scope().restart(count++, () -> nextFrame());
          }
        });
    tick(CHAIN);
    long before = heap();
    tick(MILLION);
    long growth = heap() - before;
    System.out.println("heap growth: " + growth + " bytes");
    check(growth < MILLION, growth);
  }

  private static final class Bullet extends Behaviour {
    @Override
    protected void update() {
      destroy();
    }
  }

  /** If one of these were quadratic, it would take hours. */
  private void growth() {
    Behaviour owner = scheduler.add(new Behaviour() {});
    List<Generator<?>> generators = new ArrayList<>();
    List<Scope> chain = new ArrayList<>(List.of(scheduler));
    for (int i = 0; i < 3 * CHAIN; i++) {
      generators.add(Generator.of(out -> out.emit(null)));
      owner.startCoroutine(generators.get(i));
      chain.add(chain.get(i).newScope());
    }
    Collections.reverse(generators);
    time("stop by generator", 3 * CHAIN, () -> generators.forEach(owner::stopCoroutine));
    check(scheduler.isIdle(), "not idle");
    time(
        "scale down a chain",
        3 * CHAIN,
        () -> {
          chain.forEach(scope -> scope.setTimeScale(1.000001));
          tick(1);
        });
    double rate = chain.get(3 * CHAIN).deltaTime();
    check(Math.abs(rate - Math.pow(1.000001, chain.size())) < 1e-6, rate);
  }

  private void chains() {
    for (boolean stop : new boolean[] {false, true}) {
      count = 0;
      Coroutine<Void> head = scheduler.start(() -> nextFrame());
      Coroutine<Void> last = head;
      for (int i = 0; i < CHAIN; i++) {
        Coroutine<Void> previous = last;
        last =
            scheduler.start(
                () -> {
                  yieldFor(previous);
                  count++;
                });
      }
      time("end a chain of waiters", CHAIN, stop ? head::stop : () -> tick(1));
      check(count == CHAIN, count);
      count = 0;
      Coroutine<Void> root =
          scheduler.start(
              () -> {
                fork(this::forkOn);
                await(never);
              });
      tick(CHAIN - 1);
      time("end a chain of forks", CHAIN, stop ? root::stop : never::emit);
      check(count == CHAIN && scheduler.isIdle(), count);
    }
  }

  private void forkOn() {
    try {
      nextFrame();
      fork(this::forkOn);
      waitSeconds(Double.POSITIVE_INFINITY);
    } finally {
      count++;
    }
  }

  private void recursion() {
    List<Throwable> failures = new ArrayList<>();
    scheduler.setErrorHandler((coroutine, failure) -> failures.add(failure));
    Coroutine<Void> bystander = scheduler.start(() -> await(never));
    scheduler.start(this::descend);
    tick(300_000);
    check(failures.size() == 1 && failures.get(0) instanceof StackOverflowError, failures);
    check(Math.abs(count - 250_000) < 10 && !bystander.isDone(), count);
    System.out.println("depth: " + count);
  }

  private void descend() {
    nextFrame();
    if (++count < MILLION) {
      descend();
    }
  }

  /** Ages the clock by a year of long frames. A true year at 60 Hz is 3,600 a minute. */
  private void year(int framesPerMinute) {
    for (long frame = 0; frame < 365L * 24 * 60 * framesPerMinute; frame++) {
      scheduler.tick(60.0 / framesPerMinute);
    }
    System.out.println(scheduler.frame() + " frames: " + scheduler.time() + " s");
    for (int second = 0; second < 100; second++) {
      scheduler.start(() -> waitSeconds(1));
      for (count = 0; !scheduler.isIdle(); count++) {
        scheduler.tick(1 / 60.0);
      }
      check(count == 60, count);
    }
  }

  private void churn() {
    CompletableFuture<String> pending = new CompletableFuture<>();
    long before = 0;
    for (int round = -CHAIN; round < MILLION; round++) {
      if (round == 0) {
        before = heap();
      }
      Coroutine<Void> coroutine =
          scheduler.start(
              () -> {
                timeout(1, () -> await(pending));
                race(() -> await(never), () -> await(pending), () -> nextFrame());
                count++;
                timeout(1e6, () -> await(never));
              });
      tick(2);
      coroutine.stop();
    }
    long growth = heap() - before;
    System.out.println("heap growth: " + growth + " bytes");
    check(
        growth < MILLION && count == MILLION + CHAIN && pending.getNumberOfDependents() == 1,
        count);
  }

  private void tick(int frames) {
    for (int i = 0; i < frames; i++) {
      scheduler.tick(1);
    }
  }

  private static void time(String what, int times, Runnable work) {
    long began = System.nanoTime();
    work.run();
    System.out.println(
        what + ", " + times + " times: " + (System.nanoTime() - began) / times + " ns each");
  }

  private static long heap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static void check(boolean holds, Object found) {
    if (!holds) {
      throw new AssertionError(found);
    }
  }
}
