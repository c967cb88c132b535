package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Strand;
import dev.coro.internal.queue.Chain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The state of a coroutine. Its handle is a subclass, so that the two are one object. The methods
 * for the handle are protected and final, which keeps them out of the public API.
 *
 * <pre>
 * From     To         When
 * WAITING  RUNNING    its first step, its turn, or it is to be unwound
 * WAITING  STOPPED    it is stopped before its first step
 * RUNNING  WAITING    it suspends, and is not stopping
 * RUNNING  COMPLETED  its body returns, and it is not stopping
 * RUNNING  STOPPED    it is stopping, and its body returns, lets the stop out, or is dropped
 * RUNNING  FAILED     anything else leaves its body
 * </pre>
 *
 * <p>It is <i>live</i> while it is WAITING or RUNNING, and then has a slot and a scope. While it is
 * WAITING it is in just one of these places, as {@link Invariants} checks:
 *
 * <ul>
 *   <li>queued for its {@link #step};
 *   <li>parked on a paused scope, to be queued for its {@link #step} after the pause;
 *   <li>asleep on its {@link #timeline};
 *   <li>in an {@link Awaitable}, and with a time-out also asleep, queued to expire, or parked.
 * </ul>
 */
public abstract class Task extends Strand {
  // The state is a number, since writing a reference at every resume would cost a GC barrier.
  protected static final byte RUNNING = 0;
  protected static final byte WAITING = 1;
  protected static final byte COMPLETED = 2;
  protected static final byte FAILED = 3;
  protected static final byte STOPPED = 4;

  /** It has been stopped. If it is running, it is unwound at its next wait. */
  static final byte STOPPING = 1;

  /** It has been told so at a wait. */
  static final byte UNWINDING = 2;

  /** Its body is an {@code OfCall}. What any other body's last call returns is dropped. */
  static final byte HAS_RESULT = 4;

  /** Its failure has been thrown to somebody, or reported. */
  static final byte OBSERVED = 8;

  /** It sleeps for a finite number of seconds, or has done so and is queued. */
  static final byte TIMED = 16;

  /** It has a {@link Timing}. */
  static final byte PACED = 32;

  static final byte AWAKE = -1;

  /** Counts up from 1 in start order. */
  long id;

  /** The low bits of the frame in which it was started. */
  int born;

  /** While it is live, its number in the {@link RunQueues}. Slots are in start order too. */
  int slot;

  /** Its {@link #tolerance} while it is live, and then its {@link #claims}. */
  private int amount;

  /** Stays WAITING while the hot path runs it: ask {@link #isRunning}. */
  byte status = WAITING;

  byte flags;

  /** One of the {@link Steps}. During a run of the hot path it stays queued while it runs. */
  byte step = Steps.NONE;

  /** The timeline of its scope's clock that it sleeps on, or {@link #AWAKE}. */
  byte timeline = AWAKE;

  /** Its {@link #membership} while it is live, and then its result or failure. */
  private @Nullable Object value;

  // These two are null once it has ended; the last also until it is needed.
  @Nullable ScopeNode scope;
  @Nullable Relations relations;

  String name = "";

  protected Task() {}

  final boolean is(int flag) {
    return (flags & flag) != 0;
  }

  final boolean isLive() {
    return status <= WAITING;
  }

  final boolean isRunning() {
    ScopeNode home = scope;
    return status == RUNNING || (home != null && home.runner.queues.steady.running == slot);
  }

  /** Returns the scope of a live task. */
  final ScopeNode home() {
    return Objects.requireNonNull(scope);
  }

  final Relations relations() {
    if (relations == null) {
      relations = new Relations(this);
    }
    return relations;
  }

  final @Nullable Task parent() {
    return relations == null ? null : relations.parent;
  }

  final @Nullable Awaitable awaited() {
    return relations == null ? null : relations.awaited;
  }

  final @Nullable Timing timing() {
    return is(PACED) ? relations().timing : null;
  }

  final void setTiming(@Nullable Timing timing) {
    relations().timing = timing;
    if (scope != null) {
      scope.runner.queues.steady.forget(slot);
    }
    flags = (byte) (timing == null ? flags & ~PACED : flags | PACED);
  }

  /** Returns its timing, which this makes if need be. */
  final Timing ownTiming() {
    Timing timing = timing();
    if (timing == null) {
      timing = new Timing();
      setTiming(timing);
    }
    return timing;
  }

  /** Returns this task and its live descendants, parents first. */
  final List<Task> family() {
    List<Task> family = new ArrayList<>();
    family.add(this);
    for (int i = 0; i < family.size(); i++) {
      Relations of = family.get(i).relations;
      if (of != null && of.children != null) {
        of.children.addTo(family);
      }
    }
    return family;
  }

  /** While it is {@link #TIMED}, the nanoseconds by which its deadline is early. */
  final int tolerance() {
    return amount;
  }

  final void setTimed(int tolerance) {
    flags |= TIMED;
    amount = tolerance;
  }

  /** Once it has failed, how many are about to take its failure. */
  final int claims() {
    return amount;
  }

  final void addClaims(int more) {
    amount += more;
  }

  /** Returns a live task's link among the members of its scope. The root keeps no such chain. */
  @SuppressWarnings("unchecked")
  final Chain.@Nullable Link<Task> membership() {
    return (Chain.Link<Task>) value;
  }

  /** Makes a task, which may have ended, ready to be admitted to a scope. */
  final void prepareFor(ScopeNode home) {
    status = WAITING;
    value = home.parent == null ? null : new Chain.Link<>(this);
  }

  /** Returns the body of a live task whose first step has been put off. */
  final @Nullable FunctionObject body() {
    return relations == null ? null : relations.body;
  }

  final boolean isUnstarted() {
    return body() != null;
  }

  final FunctionObject takeBody() {
    FunctionObject body = Objects.requireNonNull(body());
    relations().body = null;
    return body;
  }

  /** Is called once its scope has dismissed it. */
  final void end(@Nullable Object result, @Nullable Throwable failure) {
    flags &= ~(PACED | TIMED);
    amount = 0;
    if (failure != null) {
      status = FAILED;
      value = failure;
    } else {
      status = is(STOPPING) ? STOPPED : COMPLETED;
      value = status == COMPLETED && is(HAS_RESULT) ? result : null;
    }
  }

  /** Returns the result of a task that has not failed, which is null unless it has completed. */
  final @Nullable Object resultOrNull() {
    return isLive() ? null : value;
  }

  final Throwable failure() {
    return (Throwable) Objects.requireNonNull(value);
  }

  // What follows is for the handle.

  protected final long taskId() {
    return id;
  }

  protected final byte taskStatus() {
    return isRunning() ? RUNNING : status;
  }

  protected final String taskName() {
    return name;
  }

  protected final void rename(String newName) {
    if (scope != null) {
      scope.runner.owner.check();
    }
    name = newName;
  }

  /** Returns the result of a task that has ended, or throws as {@code await} does. */
  protected final @Nullable Object outcome() {
    if (status == STOPPED) {
      throw new CancellationException("coroutine \"" + name + "\" was stopped");
    }
    if (status == FAILED) {
      throw Failures.observe(this);
    }
    return value;
  }

  protected final void stopTask() {
    ScopeNode home = scope;
    if (home != null) {
      home.runner.termination.stopFromOutside(this);
    }
  }

  protected final void skipTask() {
    ScopeNode home = scope;
    if (home != null) {
      Object outer = home.runner.entry.enter();
      try {
        home.runner.skips.begin(this);
      } finally {
        home.runner.entry.exit(outer);
      }
    }
  }

  /** Has a future end as this task does. Cancelling it stops the task. */
  protected final void mirrorIn(CompletableFuture<?> future) {
    Mirrors.add(this, future);
  }
}
