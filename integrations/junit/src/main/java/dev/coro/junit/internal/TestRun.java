package dev.coro.junit.internal;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.internal.diagnose.RefusedWaits;
import dev.coro.junit.VirtualTime;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;
import org.opentest4j.TestAbortedException;

/**
 * The scheduler of one test, and the failures that it has reported. Between calls it belongs to no
 * thread, as JUnit's time-outs may run each method on another.
 */
final class TestRun {
  private final Scheduler scheduler = new Scheduler();
  private final List<Throwable> failures = new ArrayList<>();
  private final VirtualTime settings;
  private final SwallowedWaits swallowed;

  TestRun(VirtualTime settings, Method test) {
    double rate = settings.framesPerSecond();
    if (!(rate > 0 && Double.isFinite(rate))) {
      throw new ExtensionConfigurationException(
          "@VirtualTime's framesPerSecond must be finite and greater than 0, but is " + rate);
    }
    if (settings.maxFrames() < 0) {
      throw new ExtensionConfigurationException(
          "@VirtualTime's maxFrames must not be negative, but is " + settings.maxFrames());
    }
    this.settings = settings;
    this.swallowed = new SwallowedWaits(test);
    scheduler.setErrorHandler((coroutine, failure) -> record(failure));
  }

  Scheduler scheduler() {
    return scheduler;
  }

  /** Runs a routine to its end, or stops it at the first failure anywhere and throws that. */
  void run(TestRoutine routine) throws Exception {
    swallowed.add(routine.method, routine.arguments);
    Consumer<RuntimeException> earlier = RefusedWaits.listen(swallowed);
    try {
      Coroutine<Void> method = scheduler.start(routine);
      try {
        tickUntilDone(method);
      } finally {
        method.stop();
      }
    } catch (InterruptedException | RuntimeException | Error e) {
      record(e);
    } finally {
      RefusedWaits.listen(earlier);
      scheduler.releaseThread();
    }
    throwFailures();
  }

  /** Stops what is left, and throws what its clean-up threw. */
  void finish() throws Exception {
    Consumer<RuntimeException> earlier = RefusedWaits.listen(swallowed);
    try {
      scheduler.close();
    } finally {
      RefusedWaits.listen(earlier);
    }
    throwFailures();
  }

  private void tickUntilDone(Coroutine<Void> method) throws InterruptedException {
    double deltaTime = 1 / settings.framesPerSecond();
    for (long frames = 0; !method.isDone() && failures.isEmpty(); frames++) {
      if (frames == settings.maxFrames()) {
        record(
            new AssertionError(
                method.name()
                    + " has not ended after "
                    + frames
                    + " frames. If it needs more, raise maxFrames in @VirtualTime.\n"
                    + scheduler.dump()));
      } else if (Thread.interrupted()) {
        throw new InterruptedException(method.name() + " was interrupted.\n" + scheduler.dump());
      } else {
        scheduler.tick(deltaTime);
      }
    }
    if (failures.isEmpty()) {
      if (method.state() == Coroutine.State.STOPPED) {
        throw new AssertionError(
            method.name()
                + " was stopped, so its assertions may not have run. The test is itself a"
                + " coroutine of the scheduler: start what you want to stop in a newScope().");
      }
      method.result(); // throws if the test has replaced the error handler, and then failed
    }
  }

  private void record(Throwable failure) {
    if (!failures.contains(failure)) {
      failures.add(failure);
    }
  }

  /** Throws the first failure, with the others suppressed. A failed assumption hides none. */
  private void throwFailures() throws Exception {
    failures.addAll(swallowed.take(failures));
    if (failures.isEmpty()) {
      return;
    }
    failures.sort(Comparator.comparing(failure -> failure instanceof TestAbortedException));
    Throwable first = failures.remove(0);
    failures.forEach(first::addSuppressed);
    failures.clear();
    if (first instanceof Error error) {
      throw error;
    }
    throw first instanceof Exception checked ? checked : new UndeclaredThrowableException(first);
  }
}
