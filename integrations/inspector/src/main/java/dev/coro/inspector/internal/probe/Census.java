package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.schedule.TaskState;
import java.util.List;
import java.util.Map;

/**
 * Every live coroutine, in start order, and the scopes that hold them.
 *
 * @param frames how many it took to read; if more than one, it shows no single moment
 * @param hasLocals whether they were read too, which takes longer
 */
public record Census(
    List<Entry> coroutines, Map<Long, Snapshot.OfScope> scopes, int frames, boolean hasLocals) {
  /** Its locals are as {@link Details#localsAsText} gives them, or empty. */
  public record Entry(TaskState state, long scope, Stack stack, String locals) {}
}
