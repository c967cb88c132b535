package dev.coro.internal.schedule;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The children of one call of {@code all}, {@code race}, {@code timeout} or their like. The parent
 * forks them, listens unless they have decided the call already, and concludes. Until then the
 * group is the parent's delivery, so that it hears if the parent's wait throws.
 */
public final class ChildGroup implements Awaitable, Returnable {
  /** The call that a group is for. */
  public enum Mode {
    ALL,
    RACE,
    TIMEOUT
  }

  /** Its state between two frames, when it has forked all that it is going to. */
  public record Image(
      Mode mode,
      List<Task> children,
      int winner,
      @Nullable Task failed,
      boolean hasMoment,
      long moment) {}

  public static final int NO_WINNER = -1;

  public final Task parent;
  private final Runner runner;
  private Mode mode;
  final ArrayList<Task> children;

  /** Empty once no more are to be forked. */
  private List<FunctionObject> bodies;

  private int live;
  private int winner = NO_WINNER;

  /** The first child to have failed, whose failure this has claimed. */
  private @Nullable Task failed;

  /** Whether the parent's wait has thrown something else, so that it will not conclude. */
  private boolean abandoned;

  /** For a parent that runs without drift: whether the call ends at a {@link #moment}. */
  private boolean hasMoment;

  /** In the parent's own time: that of the child that has ended the call, or else the deadline. */
  private long moment;

  /** While it forks: the different names of its children, if there are several. */
  private @Nullable List<String> names;

  /** For {@link DeepForks}: the group that it goes on with after this one. */
  private @Nullable ChildGroup outer;

  /** Makes a group for the running task. */
  public ChildGroup(Runner runner, Mode mode, List<FunctionObject> bodies) {
    this(runner, runner.running(), mode, bodies);
  }

  /** Makes a group that is about to be {@linkplain #restore restored}. */
  public ChildGroup(Runner runner, Task parent) {
    this(runner, parent, Mode.ALL, List.of());
  }

  private ChildGroup(Runner runner, Task parent, Mode mode, List<FunctionObject> bodies) {
    this.runner = runner;
    this.parent = parent;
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
      names = null;
      return null;
    }
    FunctionObject body = bodies.get(children.size());
    String name = nameOfNext(FunctionObject.targetOf(body));
    Task child = runner.starts.adopt(body, parent);
    child.name = name;
    child.relations().group = this;
    children.add(child);
    live++;
    return child;
  }

  private String nameOfNext(String name) {
    if (bodies.size() == 1) {
      return name;
    } else if (names == null) {
      names = new ArrayList<>(2);
    } else if (names.contains(name)) {
      return runner.childNames.numbered(name, children.size());
    }
    names.add(name);
    return name;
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
    if (runner.running() != parent) {
      throw new IllegalStateException("a forged save has given a coroutine another's children");
    }
    int request;
    if (runner.timings.countsFromMoment(seconds)) {
      hasMoment = true;
      moment = runner.timings.start() + Nanos.of(seconds);
      request = runner.timings.sleepUntil(moment, seconds);
    } else {
      request = runner.timeouts.limit(seconds);
    }
    if (request != Requests.AT_ONCE) {
      parent.relations().awaited = this;
    }
    return request;
  }

  void childEnded(Task child, @Nullable Timing timing) {
    live--;
    if (abandoned) {
      return;
    }
    if (timing != null && winner == NO_WINNER && failed == null && parent.isLive()) {
      takeMomentOf(timing, child.status == Task.FAILED);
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

  private void takeMomentOf(Timing child, boolean decides) {
    long childNow = parent.home().clock.nanos() + child.skipped();
    long handed = Timings.now(parent) - (child.hasMoment ? childNow - child.moment : 0);
    if (mode != Mode.ALL || decides || !hasMoment || handed - moment > 0) {
      moment = handed;
    }
    hasMoment = true;
  }

  /** Stops the children that are left. Throws the first failure, or returns the winner's index. */
  public int conclude() {
    int decided = winner;
    parent.relations().delivery = null;
    if (hasMoment) {
      runner.timings.reach(moment);
    }
    runner.termination.stopAll(children);
    if (failed != null) {
      throw Failures.observe(failed);
    }
    return decided;
  }

  /** Returns the result of a child, once the call has been concluded. */
  public @Nullable Object result(int index) {
    return children.get(index).resultOrNull();
  }

  public int size() {
    return children.size();
  }

  public Image image() {
    return new Image(mode, List.copyOf(children), winner, failed, hasMoment, moment);
  }

  public void restore(Image image) {
    mode = image.mode;
    children.clear();
    children.addAll(image.children);
    winner = image.winner;
    failed = image.failed;
    hasMoment = image.hasMoment;
    moment = image.moment;
    abandoned = false;
  }

  /**
   * Returns whether one from a file is the group of a task, given all that are going to be live.
   */
  boolean fits(TaskImage owner, Map<Task, TaskImage> tasks) {
    int waiting = 0;
    long lastId = 0;
    for (Task child : children) {
      TaskImage image = tasks.get(child);
      if (image == null ? child.isLive() : image.parent != parent || image.id <= lastId) {
        return false;
      } else if (image != null) {
        lastId = image.id;
        waiting++;
      }
    }
    boolean decided = waiting == 0 || winner != NO_WINNER || failed != null;
    return parent == owner.task
        && winner >= NO_WINNER
        && winner < children.size()
        && (failed == null || failed.status == Task.FAILED)
        && !(decided && owner.awaited == this);
  }

  /** Ties the children to it again, once they have been installed. */
  void readopt() {
    live = 0;
    for (Task child : children) {
      if (child.isLive()) {
        child.relations().group = this;
        live++;
      }
    }
    if (failed != null) {
      Failures.claim(failed);
    }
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
