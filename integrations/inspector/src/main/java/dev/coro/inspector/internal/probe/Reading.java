package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is cheap to read of a scheduler, between two frames.
 *
 * @param page the pace that the page has set
 * @param game the pace that the program has set
 * @param failures the latest, newest first
 * @param selected with its locals; null if it has ended, or none was asked for
 */
public record Reading(
    long frame,
    double time,
    int live,
    Setting page,
    Setting game,
    List<Long> frameMicros,
    long failureCount,
    List<Failure> failures,
    @Nullable Snapshot selected) {

  /** A pause and a time scale. */
  public record Setting(boolean paused, double scale) {}

  /** A failure that went to the error handler. The coroutine is null for a callback. */
  public record Failure(long id, long frame, @Nullable String coroutine, String trace) {}
}
