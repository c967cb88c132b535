package dev.coro;

import dev.coro.internal.queue.Chain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A scope's place in the tree, and its coroutines. Nothing here is visited once a frame. */
final class ScopeNode {
  private static final Comparator<Coroutine<?>> START_ORDER =
      new Comparator<>() {
        @Override
        public int compare(Coroutine<?> a, Coroutine<?> b) {
          return Long.compare(a.id, b.id);
        }
      };

  final Runner runner;
  final @Nullable ScopeNode parent;
  final long id;

  /** Its own, or else that of the nearest scope above that has one. */
  Clock clock;

  /** The behaviour whose scope this is. */
  @Nullable Actor actor;

  boolean paused;
  double scale = 1;
  boolean closed;

  private @Nullable Scope api;
  private boolean ownsClock;
  private final Chain<ScopeNode> children = new Chain<>();
  private final Chain.Link<ScopeNode> amongSiblings = new Chain.Link<>(this);

  /** Empty for the scheduler, whose coroutines are found through the roster. */
  private final Chain<Coroutine<?>> members = new Chain<>();

  /** The number of its members, plus that of its children which are not idle. */
  private int live;

  private @Nullable Map<Object, Coroutine<?>> keyed;

  ScopeNode(Runner runner, @Nullable ScopeNode parent, long id, Clock clock) {
    this.runner = runner;
    this.parent = parent;
    this.id = id;
    this.clock = clock;
    this.ownsClock = parent == null;
  }

  Scope api() {
    if (api == null) {
      api = new Scope(this);
    }
    return api;
  }

  void setApi(Scheduler scheduler) {
    api = scheduler;
  }

  ScopeNode newChild() {
    runner.gate.checkThread();
    checkNotClosed();
    ScopeNode child = new ScopeNode(runner, this, ++runner.lastScopeId, clock);
    children.append(child.amongSiblings);
    return child;
  }

  /** Throws unless a coroutine may be started here. */
  void checkOpen() {
    checkNotClosed();
    if (actor != null && !actor.active) {
      throw new IllegalStateException(
          "cannot start a coroutine on "
              + actor
              + ", which is not active. Call setActive(true) first.");
    }
  }

  private void checkNotClosed() {
    if (closed) {
      throw new IllegalStateException(
          (actor == null ? "this scope is closed" : actor + " is destroyed")
              + ", so nothing can start in it. Use a scope that is still open.");
    }
  }

  void admit(Coroutine<?> coroutine) {
    if (parent != null) {
      coroutine.membership = members.add(coroutine);
      ScopeNode scope = this;
      while (scope != null && scope.live++ == 0) {
        scope = scope.parent;
      }
    }
  }

  void dismiss(Coroutine<?> coroutine) {
    if (coroutine.membership != null) {
      coroutine.membership.unlink();
      coroutine.membership = null;
      ScopeNode scope = this;
      while (scope != null && --scope.live == 0) {
        scope = scope.parent;
      }
    }
    if (keyed != null && coroutine.ties != null && coroutine.ties.key != null) {
      keyed.remove(coroutine.ties.key, coroutine);
    }
    coroutine.scope = null;
  }

  boolean isIdle() {
    return parent == null ? runner.roster.count() == 0 : live == 0;
  }

  /** Returns the live coroutines here and below, in start order. */
  List<Coroutine<?>> coroutines() {
    if (parent == null) {
      return runner.roster.toList();
    }
    List<Coroutine<?>> found = new ArrayList<>();
    for (ScopeNode scope : subtree()) {
      scope.members.addTo(found);
    }
    found.sort(START_ORDER);
    return found;
  }

  List<Coroutine<?>> members() {
    return members.toList();
  }

  void setKey(Object key, Coroutine<?> coroutine) {
    if (keyed == null) {
      keyed = new HashMap<>();
    }
    keyed.put(key, coroutine);
    coroutine.ties().key = key;
  }

  /** Stops the coroutine with a key, and returns whether there was one. */
  boolean stop(Object key) {
    Coroutine<?> coroutine = keyed == null ? null : keyed.remove(key);
    if (coroutine != null) {
      runner.stopper.stop(coroutine);
    }
    return coroutine != null;
  }

  void setPace(boolean newPaused, double newScale) {
    runner.gate.checkThread();
    if (newPaused == paused && newScale == scale) {
      return;
    }
    paused = newPaused;
    scale = newScale;
    if (!closed) {
      if (!ownsClock) {
        takeOwnClock();
      }
      clock.set(paused, scale);
    }
  }

  /** Moves this scope, and all below it that shared its clock, to a new one that reads the same. */
  private void takeOwnClock() {
    Clock own = new Clock(runner, clock);
    ArrayDeque<ScopeNode> sharing = new ArrayDeque<>();
    for (ScopeNode scope = this; scope != null; scope = sharing.poll()) {
      if (scope.ownsClock) {
        scope.clock.moveUnder(own);
        continue;
      }
      for (Coroutine<?> member : scope.members.toList()) {
        if (member.timeline != Queues.NONE) {
          Timeline old = Queues.timelineOf(member);
          long deadline = old.deadline(member.slot);
          old.remove(member.slot);
          own.timeline(member.timeline).add(member.slot, deadline);
        }
      }
      scope.clock = own;
      scope.children.addTo(sharing);
    }
    ownsClock = true;
  }

  /** Closes this scope and all below it. Nobody who is woken by that runs until it is done. */
  void close() {
    if (closed) {
      return;
    }
    List<ScopeNode> scopes = subtree();
    List<Actor> actors = new ArrayList<>();
    for (ScopeNode scope : scopes) {
      if (!scope.closed && scope.actor != null) {
        actors.add(scope.actor);
      }
      scope.closed = true;
    }
    runner.busy++;
    try {
      runner.behaviours.retire(actors);
      runner.stopper.stopAll(coroutines());
      runner.behaviours.notifyDestroyed(actors);
    } finally {
      runner.busy--;
    }
    for (ScopeNode scope : scopes) {
      scope.amongSiblings.unlink();
      if (scope.ownsClock) {
        scope.clock.close();
      }
    }
  }

  private List<ScopeNode> subtree() {
    List<ScopeNode> scopes = new ArrayList<>();
    scopes.add(this);
    for (int i = 0; i < scopes.size(); i++) {
      scopes.get(i).children.addTo(scopes);
    }
    return scopes;
  }
}
