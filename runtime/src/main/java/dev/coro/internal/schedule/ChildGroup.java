package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.StackRoom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The children of one call of {@code all}, {@code race} or {@code timeout}. The parent forks them,
 * listens unless they have decided the call already, and concludes. Until then the group is the
 * parent's delivery, so that it hears if the parent's wait throws.
 */
public final class ChildGroup implements Awaitable, Returnable {
  /** The call that a group is for. */
  public enum Mode {
    ALL,
    RACE,
    TIMEOUT
  }

  public static final int NO_WINNER = -1;

  final Task parent;
  private final Runner runner;
  private final Mode mode;
  private final ArrayList<Task> children;

  /** Empty once no more are to be forked. */
  private List<FunctionObject> bodies;

  private int live;
  private int winner = NO_WINNER;

  /** The first child to have failed, whose failure this has claimed. */
  private @Nullable Task failed;

  /** Whether the parent's wait has thrown something else, so that it will not conclude. */
  private boolean abandoned;

  /** For {@link DeepForks}: the group that it goes on with after this one. */
  private @Nullable ChildGroup outer;

  /** Makes a group for the running task. */
  public ChildGroup(Runner runner, Mode mode, List<FunctionObject> bodies) {
    this.runner = runner;
    this.parent = runner.running();
    this.mode = mode;
    this.bodies = bodies;
    this.children = new ArrayList<>(bodies.size());
  }

  /**
   * Forks the children and returns 0, or returns the request that the parent has to suspend with to
   * have that done.
   */
  public int fork() {
    StackRoom.require();
    parent.relations().delivery = this;
    if (runner.busy >= DeepForks.THRESHOLD) {
      return Requests.FORK;
    }
    try {
      for (Task child = adoptNext(); child != null; child = adoptNext()) {
        runner.launch(child, bodies.get(children.size() - 1));
      }
      return 0;
    } catch (RuntimeException | Error e) {
      runner.termination.cancelWait(parent);
      throw e;
    }
  }

  /** Has the next child take its first step, and returns it unsettled, or null if there is none. */
  @Nullable Task forkNext() {
    Task child = adoptNext();
    if (child != null) {
      runner.takeFirstStep(child, bodies.get(children.size() - 1));
    }
    return child;
  }

  private @Nullable Task adoptNext() {
    boolean decided = winner != NO_WINNER || failed != null;
    if (decided || parent.is(Task.STOPPING) || children.size() >= bodies.size()) {
      bodies = List.of();
      return null;
    }
    Task child = runner.starts.adopt(bodies.get(children.size()), parent);
    child.relations().group = this;
    children.add(child);
    live++;
    return child;
  }

  ChildGroup stackOn(@Nullable ChildGroup below) {
    outer = below;
    return this;
  }

  @Nullable ChildGroup leaveStack() {
    ChildGroup below = outer;
    outer = null;
    return below;
  }

  public boolean isDecided() {
    return live == 0 || winner != NO_WINNER || failed != null;
  }

  /** Has the parent woken once the call is decided, and returns its request. */
  public int listen(double seconds) {
    parent.relations().awaited = this;
    return runner.timeouts.limit(seconds);
  }

  void childEnded(Task child) {
    live--;
    if (abandoned) {
      return;
    }
    if (mode != Mode.ALL && winner == NO_WINNER) {
      winner = children.indexOf(child);
    }
    if (child.status == Task.FAILED && failed == null) {
      Failures.claim(child);
      failed = child;
    }
    if (isDecided() && parent.awaited() == this) {
      runner.queues.wake(parent);
    }
  }

  /** Stops the children that are left. Throws the first failure, or returns the winner's index. */
  public int conclude() {
    int decided = winner;
    parent.relations().delivery = null;
    runner.termination.stopAll(children);
    if (failed != null) {
      throw Failures.observe(failed);
    }
    return decided;
  }

  /** The parent's wait is going to throw something else, so failures go to the error handler. */
  @Override
  public void giveBack() {
    abandoned = true;
    if (failed != null) {
      Failures.renounce(failed, runner.callbacks);
    }
    if (!parent.is(Task.STOPPING)) {
      runner.termination.stopAll(children);
    }
  }

  @Override
  public WaitKind kind() {
    return WaitKind.CHILDREN;
  }

  @Override
  public String toString() {
    return mode.name().toLowerCase(Locale.ROOT) + " (" + live + " of " + children.size() + " live)";
  }
}
