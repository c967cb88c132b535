package dev.coro;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.schedule.Api;
import dev.coro.internal.schedule.Task;
import org.jspecify.annotations.Nullable;

/** Gives the scheduler the public types. */
final class ApiTypes implements Api {
  static final ApiTypes INSTANCE = new ApiTypes();

  static {
    StackRoom.preload(CannotYieldException.class);
  }

  /** For when there is no memory for another. It takes no suppressed exceptions. */
  private final Error spareStop = new CoroutineStopped(false);

  private ApiTypes() {}

  @Override
  public Task newTask() {
    return new Coroutine<>();
  }

  @Override
  public Error newStop() {
    try {
      return new CoroutineStopped(true);
    } catch (OutOfMemoryError e) {
      return spareStop;
    }
  }

  @Override
  public boolean isStop(Throwable thrown) {
    return thrown instanceof CoroutineStopped;
  }

  @Override
  public @Nullable Throwable failureIn(Throwable thrown) {
    if (!isStop(thrown)) {
      return thrown;
    }
    // Try-with-resources hangs the failures of close() on the stop.
    Throwable first = null;
    try {
      for (Throwable suppressed : thrown.getSuppressed()) {
        Throwable failure = failureIn(suppressed);
        if (first == null) {
          first = failure;
        } else if (failure != null && failure != first) {
          first.addSuppressed(failure);
        }
      }
    } catch (OutOfMemoryError e) {
      return first == null ? e : first;
    }
    return first;
  }

  @Override
  public boolean isFatal(Throwable thrown) {
    return CannotYieldException.isFatal(thrown);
  }
}
