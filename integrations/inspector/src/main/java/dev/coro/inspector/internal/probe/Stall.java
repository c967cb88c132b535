package dev.coro.inspector.internal.probe;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A time with no frames.
 *
 * @param inFrame whether a frame has begun and hangs; if not, nobody ticks
 * @param thread the name of the scheduler's thread, if it has a live one
 * @param stack that thread's, innermost first
 * @param coroutine the one that is running, if any
 */
public record Stall(
    boolean inFrame,
    double seconds,
    @Nullable String thread,
    List<String> stack,
    @Nullable Culprit coroutine) {

  /** Its callers are those that wait, and so are on no thread's stack. */
  public record Culprit(long id, String name, List<String> callers) {}
}
