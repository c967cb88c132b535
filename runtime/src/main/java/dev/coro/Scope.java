package dev.coro;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.schedule.PauseHold;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.time.Nanos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Owns coroutines: those of a level, an entity, a menu. Scopes form a tree under a {@link
 * Scheduler}; pausing, scaling, stopping and closing act on a scope and all below it. No method
 * here waits. A scope stays in its parent until it is closed.
 *
 * <p>Whatever changes a scope throws {@link IllegalStateException} on a thread other than its
 * scheduler's: use {@link Scheduler#execute}.
 */
public sealed class Scope implements AutoCloseable permits Scheduler {
  /** One reason for a scope to be paused, until it is closed. It outlives whoever made it. */
  public static final class Pause implements AutoCloseable {
    final PauseHold state = new PauseHold();

    Pause() {}

    /** Ends this pause. A second call, or one after its scope has been closed, does nothing. */
    @Override
    public void close() {
      state.close();
    }
  }

  final ScopeNode node;

  Scope(ScopeNode node) {
    this.node = node;
  }

  /** Returns the one object that stands for a node. */
  static Scope of(ScopeNode node) {
    if (node.handle == null) {
      node.handle = new Scope(node);
    }
    return (Scope) node.handle;
  }

  /**
   * Starts an independent coroutine, and runs it up to its first wait. A failure in that first step
   * goes to the error handler, since nobody can be awaiting it yet.
   *
   * @throws IllegalStateException if this scope is closed
   */
  public Coroutine<Void> start(Routine routine) {
    Objects.requireNonNull(routine, "routine"); // its result would need a cast to an interface
    return launch(Routines.bodyOf(routine), null);
  }

  /** As {@link #start(Routine)}, for a coroutine with a result. */
  public <T extends @Nullable Object> Coroutine<T> startValue(ValueRoutine<T> routine) {
    return launch(Routines.bodyOf(Objects.requireNonNull(routine, "routine")), null);
  }

  /**
   * Drives a generator as Unity does. An emitted {@link Wait} is waited for, an emitted generator
   * is run to its end in place, and anything else, null and numbers included, means the next frame.
   * Stopping the coroutine closes the generator.
   */
  public Coroutine<Void> start(Generator<?> steps) {
    return launch(new GeneratorRoutine(steps), steps);
  }

  /**
   * As {@link #start(Routine)}, but the first step runs after the next {@code lateUpdate}s. If it
   * is stopped before that, none of it runs, not even its {@code finally} blocks.
   */
  public Coroutine<Void> startLater(Routine routine) {
    FunctionObject body = Routines.bodyOf(Objects.requireNonNull(routine, "routine"));
    return Coroutine.of(node.runner.starts.startLater(body, node));
  }

  /**
   * Stops the coroutine that was started in this very scope with an equal key, if it is live, and
   * then starts a new one. Use a key that does not change, as for a map.
   */
  public Coroutine<Void> restart(Object key, Routine routine) {
    Objects.requireNonNull(key, "key");
    FunctionObject body = Routines.bodyOf(Objects.requireNonNull(routine, "routine"));
    return Coroutine.of(node.runner.starts.restart(body, node, key));
  }

  /**
   * Stops the coroutine that {@link #restart} started here with an equal key, if it is live. A
   * handle is no key: call its own {@code stop}.
   */
  public void stop(Object key) {
    Objects.requireNonNull(key, "key");
    node.runner.termination.stopWithKey(node, key);
  }

  /**
   * Adds a behaviour, in a new child scope, calls its {@code awake}, and returns it.
   *
   * @throws IllegalStateException if it has been added before, or this scope is closed
   */
  public <B extends Behaviour> B add(B behaviour) {
    Objects.requireNonNull(behaviour, "behaviour");
    scheduler().behaviours.add(Behaviour.stateOf(behaviour), node);
    return behaviour;
  }

  /** Returns a new child scope, whose time goes on from this one's. Close it when you are done. */
  public Scope newScope() {
    return of(node.newChild());
  }

  /**
   * Stops, in start order, the coroutines that are live here and below now. If that includes the
   * caller, it goes on to its next wait; what it starts meanwhile survives.
   */
  public void stopAll() {
    node.runner.termination.stopAllIn(node);
  }

  /**
   * Pauses or resumes this scope and those below. In a pause nothing resumes or updates, and no
   * clock or frame count advances, so a coroutine cannot unpause its own scope after a wait.
   * Wake-ups are kept for the first frame after the pause. Starting and stopping still act at once.
   */
  public void setPaused(boolean paused) {
    node.setPaused(paused);
  }

  /**
   * Pauses as {@link #setPaused} does, until the result is closed. Pauses may overlap, and the
   * scope goes on when the last has ended. On a closed scope this does nothing.
   */
  public Pause pause() {
    Pause pause = new Pause();
    pause.state.open(node);
    return pause;
  }

  /**
   * Returns whether {@link #setPaused} or an open {@link #pause} holds for this scope itself,
   * whatever holds for those above.
   */
  public boolean isPaused() {
    return node.isPaused();
  }

  /**
   * Sets how fast time runs here and below, from the next frame on. Scales multiply down the tree.
   * At 0, frames go on and scaled time stands.
   *
   * @param scale finite and not negative
   */
  public void setTimeScale(double scale) {
    node.setScale(Checks.finiteAndNotNegative("the time scale", scale));
  }

  /** Returns this scope's own scale, without those above. */
  public double timeScale() {
    return node.scale();
  }

  /** Returns this scope's scaled time, in seconds. */
  public double time() {
    return Nanos.toSeconds(node.clock().nanos());
  }

  /** Returns what the current frame added to {@link #time}; in a fixed step, the fixed step. */
  public double deltaTime() {
    return node.clock().deltaTime();
  }

  /** Returns whether no coroutine is live here or below. Behaviours alone do not count. */
  public boolean isIdle() {
    return node.isIdle();
  }

  /** Returns the size of {@link #coroutines}, without making that list. */
  public int coroutineCount() {
    return node.count();
  }

  /** Returns the scope that this one is or was in, or null for a scheduler. */
  public @Nullable Scope parent() {
    return node.parent == null ? null : of(node.parent);
  }

  /** Returns the root of its tree. */
  public Scheduler scheduler() {
    return (Scheduler) of(node.runner.root);
  }

  /**
   * Returns its name: by default its behaviour's simple class name, or else "Scope" and a number.
   */
  public String name() {
    return node.name();
  }

  /** Sets the name for dumps and the inspector, and returns this scope. */
  public Scope named(String name) {
    node.setName(Objects.requireNonNull(name, "name"));
    return this;
  }

  /** Returns the coroutines that are live here and below now, in start order. */
  public List<Coroutine<?>> coroutines() {
    List<Coroutine<?>> handles = new ArrayList<>();
    for (Task task : node.tasks()) {
      handles.add(Coroutine.of(task));
    }
    return Collections.unmodifiableList(handles);
  }

  /**
   * Stops all coroutines here and below, then destroys the behaviours, and closes the child scopes.
   * The scope is closed from the start, so clean-up that has to start something needs another. A
   * second call does nothing.
   */
  @Override
  public void close() {
    node.runner.termination.close(node);
  }

  /** Returns whether this scope, or one above it, has been closed. */
  public boolean isClosed() {
    return node.isClosed();
  }

  /** Starts a body. A behaviour can later find the coroutine by its origin, if it has one. */
  final <T extends @Nullable Object> Coroutine<T> launch(
      FunctionObject body, @Nullable Object origin) {
    return Coroutine.of(node.runner.starts.start(body, node, origin));
  }
}
