package dev.coro.scheduler;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.scope;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Mailbox;
import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Invariants;
import dev.coro.testing.Jdk;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** When the stack or the heap runs out, only the coroutine at fault fails. */
class ExhaustionIT {
  private final Scheduler scheduler = new Scheduler();
  private final List<Throwable> failures = new ArrayList<>();
  private final Signal<String> signal = new Signal<>();
  private final Mailbox<String> mailbox = new Mailbox<>();
  private final Scope scope = scheduler.newScope();
  private final Coroutine<Void> sleeper = scheduler.start(() -> waitSeconds(2));
  private int depth;

  ExhaustionIT() {
    scheduler.setErrorHandler((coroutine, failure) -> failures.add(failure));
  }

  private void assertOthersAreWell() {
    Invariants.check(Views.runnerOf(scheduler));
    scheduler.tick(1);
    assertEquals(Coroutine.State.WAITING, sleeper.state());
    scheduler.tick(1);
    assertEquals(Coroutine.State.COMPLETED, sleeper.state());
    scheduler.stopAll();
    assertTrue(scheduler.isIdle());
    Invariants.check(Views.runnerOf(scheduler));
  }

  static Stream<Named<Consumer<Routine>>> nestings() {
    return Stream.of(
        Named.of("all", child -> all(child)),
        Named.of("race", child -> race(Rig::forever, child)),
        Named.of("timeout", child -> timeout(5, child)),
        Named.of("fork", child -> fork(child)),
        Named.of("start", child -> scope().start(child)));
  }

  private void nest(Consumer<Routine> way, int limit) {
    if (++depth < limit) {
      way.accept(() -> nest(way, limit));
    }
    nextFrame();
  }

  @ParameterizedTest
  @MethodSource("nestings")
  void endlessNestingFailsOnce(Consumer<Routine> way) {
    scheduler.start(() -> nest(way, Integer.MAX_VALUE));
    assertOthersAreWell();
    assertEquals(1, failures.size(), failures::toString);
    assertInstanceOf(StackOverflowError.class, failures.get(0));
  }

  @Test
  void childrenNestAsDeeplyAsTheGuideSays() {
    scheduler.start(() -> nest(child -> all(child), 10_000));
    assertEquals(10_000, depth);
    assertOthersAreWell();
    assertEquals(List.of(), failures);
  }

  static Stream<Named<Consumer<ExhaustionIT>>> calls() {
    return Stream.of(
        Named.of("start", it -> it.scope.start(() -> waitSeconds(1))),
        Named.of("startLater", it -> it.scope.startLater(() -> waitSeconds(1))),
        Named.of("restart", it -> it.scope.restart("key", () -> timeout(1, Rig::forever))),
        Named.of("emit", it -> it.signal.emit("")),
        Named.of("send", it -> it.mailbox.send("")),
        Named.of("stopAll", it -> it.scope.stopAll()),
        Named.of("close", it -> it.scope.close()),
        Named.of("pause", it -> it.scope.pause().close()),
        Named.of("add", it -> it.scope.add(new Behaviour() {})));
  }

  @ParameterizedTest
  @MethodSource("calls")
  void aCallWithNoStackLeftChangesNothingHalfWay(Consumer<ExhaustionIT> call) {
    call.accept(new ExhaustionIT()); // so that no class is first loaded down there
    scope.start(() -> all(() -> await(signal), mailbox::receive));
    Veteran.atEachDepth(() -> call.accept(this));
    assertOthersAreWell();
    failures.forEach(failure -> assertInstanceOf(StackOverflowError.class, failure));
  }

  @Test
  void aLackOfMemoryLosesNobodyElse() throws Exception {
    Object classes = Jdk.locationOf(Glutton.class);
    assertEquals(
        List.of("COMPLETED, and idle: true"),
        Jdk.java(
                Jdk.ROOT,
                Jdk.AGENT,
                "-Xmx48m",
                "-XX:+UseSerialGC",
                "-cp",
                classes,
                Glutton.class.getName())
            .quietLines());
  }

  @Test
  void norDoesItOnceTheSchedulerHasBeenCompiled() throws Exception {
    Object classes = Jdk.locationOf(Veteran.class);
    assertEquals(
        List.of("true", "true", "true"),
        Jdk.java(Jdk.ROOT, Jdk.AGENT, "-Xbatch", "-cp", classes, Veteran.class.getName())
            .quietLines());
  }

  /** Closes scopes until that is hot, and then one with no stack left. */
  static final class Veteran {
    private Veteran() {}

    public static void main(String[] arguments) {
      for (int round = 0; round < 3; round++) {
        Scheduler scheduler = new Scheduler();
        scheduler.setErrorHandler((coroutine, failure) -> {});
        for (int i = 0; i < 6_000; i++) {
          busyScope(scheduler).close();
        }
        atEachDepth(busyScope(scheduler)::close);
        System.out.println(scheduler.isIdle());
      }
    }

    /** Makes the call at each depth, from the very end of the stack back until it has worked. */
    @SuppressWarnings("InfiniteRecursion")
    static void atEachDepth(Runnable call) {
      try {
        atEachDepth(call);
      } catch (StackOverflowError e) {
        call.run();
      }
    }

    private static Scope busyScope(Scheduler scheduler) {
      Scope scope = scheduler.newScope();
      scope.start(() -> all(new Signal<String>().subscribe()::receive, () -> waitSeconds(1)));
      return scope;
    }
  }

  /** Starts coroutines until the heap is full. */
  static final class Glutton {
    private static final AtomicReference<byte[]> RESERVE = new AtomicReference<>(new byte[8 << 20]);

    private Glutton() {}

    public static void main(String[] arguments) {
      Scheduler scheduler = new Scheduler();
      scheduler.setErrorHandler((coroutine, failure) -> {});
      Coroutine<Void> sleeper = scheduler.start(() -> waitSeconds(2));
      Scope crowd = scheduler.newScope();
      try {
        Coroutine<Void> last;
        do {
          last = crowd.start(() -> timeout(1, () -> waitSeconds(1)));
        } while (!last.isDone());
      } catch (OutOfMemoryError e) {
        // Either way, one start has failed.
      }
      RESERVE.set(null);
      scheduler.tick(1);
      scheduler.tick(1);
      Invariants.check(Views.runnerOf(scheduler));
      System.out.println(sleeper.state() + ", and idle: " + scheduler.isIdle());
    }
  }
}
