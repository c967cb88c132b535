package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import java.util.ArrayDeque;
import java.util.Deque;

/** Drives a generator as a coroutine, as Unity drives an iterator. */
final class GeneratorSteps {
  /** The generator and those that it has emitted in turn, innermost first. */
  private final Deque<Generator<?>> open = new ArrayDeque<>();

  private GeneratorSteps(Generator<?> steps) {
    open.push(steps);
  }

  static Routine of(Generator<?> steps) {
    return new GeneratorSteps(steps)::drive;
  }

  @Twinned
  private void drive() {
    try {
      while (!open.isEmpty()) {
        if (!open.element().moveNext()) {
          open.pop();
        } else if (open.element().current() instanceof Generator<?> inner) {
          nest(inner);
        } else {
          Coroutines.yieldFor(open.element().current() instanceof Wait wait ? wait : null);
        }
      }
    } catch (RuntimeException | Error leaving) {
      closeAll(leaving);
      throw leaving;
    }
  }

  private void nest(Generator<?> inner) {
    open.push(inner);
    if (open.size() > Carrier.MAX_DEPTH) {
      throw new StackOverflowError(
          "more than " + Carrier.MAX_DEPTH + " generators are nested in one coroutine");
    }
  }

  private void closeAll(Throwable leaving) {
    while (!open.isEmpty()) {
      try {
        open.pop().close();
      } catch (RuntimeException | Error failure) {
        if (failure != leaving) {
          leaving.addSuppressed(failure);
        }
      }
    }
  }
}
