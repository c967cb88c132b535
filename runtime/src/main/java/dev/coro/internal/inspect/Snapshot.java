package dev.coro.internal.inspect;

import java.util.List;
import java.util.Map;

/**
 * A live coroutine at one moment, as plain data that any thread may keep.
 *
 * @param id counts up from 1 in start order
 * @param parent the id of the coroutine that forked it, or 0
 * @param scope the id of its scope
 * @param awaited what it waits for, with no figures: "scaled time", "a signal"
 * @param remaining how long is left at most, such as "1.25 s" or "3 frames"; empty if unknown
 * @param age in frames of the scheduler
 * @param calls innermost first, and cut off at the depth that was asked for
 */
public record Snapshot(
    long id,
    long parent,
    long scope,
    String scopeName,
    String name,
    String awaited,
    String remaining,
    boolean paused,
    int age,
    List<Call> calls) {

  /** The inspector of release 0.1.0 calls this one. */
  public Snapshot(
      long id,
      long parent,
      long scope,
      String name,
      String awaited,
      String remaining,
      boolean paused,
      int age,
      List<Call> calls) {
    this(id, parent, scope, "", name, awaited, remaining, paused, age, calls);
  }

  /** A call that waits, with its live locals as text if those were asked for. */
  public record Call(StackTraceElement place, Map<String, String> locals) {}

  /**
   * A scope at one moment.
   *
   * @param parent the id of its parent; 0 for the scheduler, whose own id is 1
   * @param paused whether it is paused itself
   */
  public record OfScope(long id, long parent, String name, boolean paused, double timeScale) {}
}
