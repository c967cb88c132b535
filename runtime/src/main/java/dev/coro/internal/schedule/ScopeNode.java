package dev.coro.internal.schedule;

import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.queue.Chain;
import dev.coro.internal.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A scope's place in the tree, and its tasks. Nothing here is visited once a frame. */
public final class ScopeNode {
  /** The behaviour whose scope this is. */
  public interface Owner {
    /** Returns the object that the program knows. */
    Object subject();

    /** Throws unless a task may be started. */
    void checkActive();

    /** Is called when the pause that it was held by has ended. */
    void unparked();

    /** Is called as its scope is closed, before any task is stopped. It must not throw. */
    void retire();

    /** Is called after they have been. It must not throw. */
    void destroyed();

    /** Returns its state, for {@link #rebind}. */
    int flags();

    /** Gives it a scope and a state after a load or a rewind, and calls none of its methods. */
    void rebind(@Nullable ScopeNode scope, int flags);
  }

  static final Comparator<ScopeNode> OLDEST_FIRST =
      new Comparator<>() {
        @Override
        public int compare(ScopeNode a, ScopeNode b) {
          return Long.compare(a.id, b.id);
        }
      };

  private static final Comparator<Task> START_ORDER =
      new Comparator<>() {
        @Override
        public int compare(Task a, Task b) {
          return Long.compare(a.id, b.id);
        }
      };

  public final Runner runner;
  public final @Nullable ScopeNode parent;

  /** Counts up from 1, which is the scheduler's, in the order of making. */
  long id;

  /** The public object that stands for it, once there is one. */
  public @Nullable Object handle;

  public @Nullable Owner owner;

  /** Its own, or else that of the nearest scope above that has one. */
  Clock clock;

  boolean ownsClock;
  boolean closed;
  double scale = 1;

  /** Its place among those whose clock {@link Paces} has yet to set, while it is one. */
  Chain.@Nullable Link<ScopeNode> amongChanged;

  /** Whether it is switched off, has an open pause, or is the root and is held by the inspector. */
  boolean paused;

  // These four are for Pauses.
  @Nullable ScopeNode pausedBy;
  long pausedByVersion;
  @Nullable Chain<Task> parked;
  @Nullable Chain<Owner> parkedOwners;

  final Chain<ScopeNode> children = new Chain<>();
  final Chain.Link<ScopeNode> amongSiblings = new Chain.Link<>(this);

  /** Empty for the scheduler, whose tasks are found through the queues. */
  final Chain<Task> members = new Chain<>();

  /** What {@code setPaused} has set. */
  boolean switchedOff;

  @Nullable Chain<PauseHold> holds;
  @Nullable String name;
  private int memberCount;

  /** The number of its members, plus that of its children which are not idle. */
  private int live;

  private @Nullable Tags tags;

  ScopeNode(Runner runner, @Nullable ScopeNode parent, long id, Clock clock) {
    this.runner = runner;
    this.parent = parent;
    this.id = id;
    this.clock = clock;
    this.ownsClock = parent == null;
  }

  /** Returns a scope that is closed and in no tree, until a {@link ScopeImage} is applied. */
  public static ScopeNode blankUnder(ScopeNode parent) {
    ScopeNode scope = new ScopeNode(parent.runner, parent, 0, parent.clock);
    scope.closed = true;
    return scope;
  }

  public long id() {
    return id;
  }

  /** Returns whether this is a scope, or below it. */
  public boolean isWithin(ScopeNode top) {
    ScopeNode scope = this;
    while (scope != null && scope != top) {
      scope = scope.parent;
    }
    return scope != null;
  }

  ScopeNode above() {
    return Objects.requireNonNull(parent);
  }

  public ScopeNode newChild() {
    runner.owner.check();
    checkNotClosed();
    ScopeNode child = new ScopeNode(runner, this, ++runner.lastScopeId, clock);
    children.append(child.amongSiblings);
    return child;
  }

  public String name() {
    if (name != null) {
      return name;
    } else if (owner == null) {
      return "Scope " + id;
    }
    Class<?> type = owner.subject().getClass();
    String simple = type.getSimpleName();
    return simple.isEmpty()
        ? type.getName().substring(type.getName().lastIndexOf('.') + 1)
        : simple;
  }

  public void setName(String newName) {
    runner.owner.check();
    name = newName;
  }

  public Clock clock() {
    return clock;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Throws unless a task may be started here. */
  void checkOpen() {
    checkNotClosed();
    if (owner != null) {
      owner.checkActive();
    }
  }

  private void checkNotClosed() {
    if (closed) {
      throw new IllegalStateException(
          (owner == null ? "this scope is closed" : owner + " is destroyed")
              + ", so nothing can start in it. Use a scope that is still open.");
    }
  }

  /** Returns whether it is paused itself, whatever holds for those above. */
  public boolean isPaused() {
    return switchedOff || (holds != null && !holds.isEmpty());
  }

  public void setPaused(boolean off) {
    StackRoom.require();
    runner.owner.check();
    if (off != switchedOff && !closed) {
      runner.paces.noteChange(this);
    }
    switchedOff = off;
    recountPauses();
  }

  /** Is called after a change of any reason for it to be paused. */
  void recountPauses() {
    boolean was = paused;
    paused = !closed && (isPaused() || (parent == null && runner.paces.held));
    if (paused && !was) {
      runner.pauses.began();
    } else if (was && !paused) {
      runner.pauses.ended(this);
    }
  }

  public double scale() {
    return scale;
  }

  public void setScale(double newScale) {
    runner.owner.check();
    if (newScale != scale && !closed) {
      runner.paces.noteChange(this);
    }
    scale = newScale;
  }

  Tags tags() {
    if (tags == null) {
      tags = new Tags();
    }
    return tags;
  }

  void admit(Task task) {
    Chain.Link<Task> membership = task.membership();
    if (membership != null) {
      members.append(membership);
      memberCount++;
      ScopeNode scope = this;
      while (scope != null && scope.live++ == 0) {
        scope = scope.parent;
      }
    }
    task.scope = this;
  }

  void dismiss(Task task) {
    Chain.Link<Task> membership = task.membership();
    if (membership != null) {
      membership.unlink();
      memberCount--;
      ScopeNode scope = this;
      while (scope != null && --scope.live == 0) {
        scope = scope.parent;
      }
    }
    if (tags != null) {
      tags.remove(task);
    }
    task.scope = null;
  }

  public boolean isIdle() {
    return parent == null ? runner.queues.count() == 0 : live == 0;
  }

  /** Returns the number of live tasks here and below. */
  public int count() {
    if (parent == null) {
      return runner.queues.count();
    }
    int count = 0;
    for (ScopeNode scope = this; scope != null; scope = scope.nextWithin(this)) {
      count += scope.memberCount;
    }
    return count;
  }

  /** Takes one step of a walk through a tree, which leaves out what is below an idle scope. */
  private @Nullable ScopeNode nextWithin(ScopeNode top) {
    ScopeNode next = live > memberCount ? children.first() : null;
    for (ScopeNode scope = this; next == null && scope != top; scope = scope.above()) {
      next = scope.amongSiblings.next();
    }
    return next;
  }

  /** Returns the live tasks here and below, in start order. */
  public List<Task> tasks() {
    if (parent == null) {
      return runner.queues.roster.toList();
    }
    List<Task> found = new ArrayList<>();
    for (ScopeNode scope : subtree(true)) {
      scope.members.addTo(found);
    }
    found.sort(START_ORDER);
    return found;
  }

  /** Takes a closed scope out of the tree, so that its scheduler holds on to nothing of it. */
  void detach() {
    amongSiblings.unlink();
    Paces.forget(this);
    recountPauses();
    if (ownsClock) {
      clock.close();
    }
    if (parent == null) {
      runner.owner.retire();
    }
  }

  /** Returns those of some scopes that are not closed, oldest first. */
  static List<ScopeNode> stillOpen(List<ScopeNode> scopes) {
    List<ScopeNode> open = new ArrayList<>(scopes.size());
    for (ScopeNode scope : scopes) {
      if (!scope.closed) {
        open.add(scope);
      }
    }
    open.sort(OLDEST_FIRST);
    return open;
  }

  /** Returns this scope and those below, parents first. */
  List<ScopeNode> subtree(boolean withoutIdle) {
    List<ScopeNode> scopes = new ArrayList<>();
    scopes.add(this);
    for (int i = 0; i < scopes.size(); i++) {
      if (!withoutIdle || scopes.get(i).live > 0) {
        scopes.get(i).children.addTo(scopes);
      }
    }
    return scopes;
  }
}
