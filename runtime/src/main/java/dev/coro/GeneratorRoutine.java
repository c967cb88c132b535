package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Twinned;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Drives a generator as a coroutine, as Unity drives an iterator. */
final class GeneratorRoutine extends FunctionObject.OfRun implements Stored {
  /** The generator and those that it has emitted in turn, innermost first. */
  private final Deque<Generator<?>> open = new ArrayDeque<>();

  GeneratorRoutine() {
    super("");
  }

  GeneratorRoutine(Generator<?> steps) {
    super(steps.driver.name);
    open.push(steps);
  }

  @Override
  public void run(Carrier carrier, @Nullable Frame frame, int depth) {
    drive(carrier, null, depth);
  }

  @SuppressWarnings("UnusedVariable") // see Twinned
  private void drive(Carrier carrier, @Nullable Frame frame, int depth) {
    drive();
  }

  @Twinned("drive generator")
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

  @Override
  public @Nullable Object[] values() {
    return open.toArray();
  }

  @Override
  public void restore(@Nullable Object[] values) {
    open.clear();
    for (Object generator : values) {
      open.add((Generator<?>) Objects.requireNonNull(generator));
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
