package dev.coro.internal.inspect;

import dev.coro.internal.schedule.Runner;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Hands the integrations a {@link SchedulerView}, with no method for that in the public API. */
public final class Views {
  /** Implemented inside the API's package. */
  public interface Factory {
    Runner runnerOf(Executor scheduler);
  }

  private static volatile @Nullable Factory factory;

  private Views() {}

  public static void setFactory(Factory value) {
    factory = value;
  }

  /** Returns a view of a {@code Scheduler}. */
  public static SchedulerView of(Executor scheduler) {
    return new LiveView(runnerOf(scheduler));
  }

  public static Runner runnerOf(Executor scheduler) {
    return Objects.requireNonNull(factory).runnerOf(scheduler);
  }
}
