package dev.coro.internal.schedule;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.FunctionObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** A runner with no public types and no weaving: its tasks' saved calls are written by hand. */
abstract class Bench implements Api {
  private static final class Stop extends Error {}

  /** One call that waits once, in a try block. */
  private static final class Call extends Frame {
    private static final FrameLayout LAYOUT =
        new FrameLayout(Call.class, false, "resume", "", "\0", "1", List.of());

    private final Runnable then;
    private final Runnable cleanUp;

    Call(Runnable then, Runnable cleanUp) {
      this.then = then;
      this.cleanUp = cleanUp;
    }

    @Override
    protected void resume(Carrier carrier) throws Throwable {
      try {
        carrier.rethrow();
        then.run();
      } finally {
        cleanUp.run();
      }
    }

    @Override
    protected void clear() {}

    @Override
    public FrameLayout layout() {
      return LAYOUT;
    }
  }

  final Runner runner = new Runner(this);
  final List<String> log = new ArrayList<>();

  Bench() {
    runner.callbacks.setHandler((task, failure) -> log.add("handler " + failure.getMessage()));
  }

  /** Returns a body that suspends with a request, goes on, and at last cleans up. */
  static FunctionObject body(IntSupplier request, Runnable then, Runnable cleanUp) {
    return new FunctionObject.OfRun("body") {
      @Override
      public void run(Carrier carrier, Frame frame, int depth) {
        carrier.suspend(request.getAsInt());
        carrier.push(new Call(then, cleanUp));
      }
    };
  }

  Task start(FunctionObject body) {
    return runner.starts.start(body, runner.root, null);
  }

  /** Checks the invariants, and what has been logged since the last check. */
  void expect(String... lines) {
    Invariants.check(runner);
    assertEquals(List.of(lines), log);
    log.clear();
  }

  @Override
  public Task newTask() {
    return new Task() {};
  }

  @Override
  public Error newStop() {
    return new Stop();
  }

  @Override
  public boolean isStop(Throwable thrown) {
    return thrown instanceof Stop;
  }

  @Override
  public Throwable failureIn(Throwable thrown) {
    return isStop(thrown) ? null : thrown;
  }

  @Override
  public boolean isFatal(Throwable thrown) {
    return false;
  }
}
