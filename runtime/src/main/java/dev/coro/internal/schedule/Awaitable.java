package dev.coro.internal.schedule;

/**
 * Something that wakes the tasks which have joined it: a {@link WaitList} or {@link ChildGroup}.
 */
public interface Awaitable {
  WaitKind kind();
}
