package dev.coro;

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
  final ScopeNode node;

  Scope(ScopeNode node) {
    this.node = node;
  }

  /**
   * Starts an independent coroutine, and runs it up to its first wait. A failure in that first step
   * goes to the error handler, since nobody can be awaiting it yet.
   *
   * @throws IllegalStateException if this scope is closed
   */
  public Coroutine<Void> start(Routine routine) {
    return launch(
        Bodies.name(Objects.requireNonNull(routine, "routine"), "run"), Bodies.of(routine), null);
  }

  /** As {@link #start(Routine)}, for a coroutine with a result. */
  public <T extends @Nullable Object> Coroutine<T> startValue(ValueRoutine<T> routine) {
    return launch(
        Bodies.name(Objects.requireNonNull(routine, "routine"), "call"),
        Bodies.ofValue(routine),
        null);
  }

  /**
   * Drives a generator as Unity does. An emitted {@link Wait} is waited for, an emitted generator
   * is run to its end in place, and anything else, null and numbers included, means the next frame.
   * Stopping the coroutine closes the generator.
   */
  public Coroutine<Void> start(Generator<?> steps) {
    return launch(steps.name, GeneratorSteps.of(steps), steps);
  }

  /**
   * As {@link #start(Routine)}, but the first step runs after the next {@code lateUpdate}s. If it
   * is stopped before that, none of it runs, not even its {@code finally} blocks.
   */
  public Coroutine<Void> startLater(Routine routine) {
    String name = Bodies.name(Objects.requireNonNull(routine, "routine"), "run");
    Runner runner = node.runner;
    runner.gate.claim();
    Coroutine<Void> coroutine = runner.create(node, name);
    coroutine.value = Bodies.of(routine);
    runner.queues.enqueue(coroutine, Queues.LATER);
    return coroutine;
  }

  /**
   * Stops the coroutine that was started in this very scope with an equal key, if it is live, and
   * then starts a new one. Use a key that does not change, as for a map.
   */
  public Coroutine<Void> restart(Object key, Routine routine) {
    Objects.requireNonNull(key, "key");
    String name = Bodies.name(Objects.requireNonNull(routine, "routine"), "run");
    Runner runner = node.runner;
    runner.gate.claim();
    Object outer = runner.gate.enter();
    try {
      do {
        node.checkOpen();
      } while (node.stop(key)); // again, since its clean-up may have restarted the key
      Coroutine<Void> coroutine = runner.create(node, name);
      node.setKey(key, coroutine);
      runner.launch(coroutine, Bodies.of(routine));
      return coroutine;
    } finally {
      runner.gate.exit(outer);
    }
  }

  /**
   * Stops the coroutine that {@link #restart} started here with an equal key, if it is live. A
   * handle is no key: call its own {@code stop}.
   */
  public void stop(Object key) {
    Objects.requireNonNull(key, "key");
    change(() -> node.stop(key));
  }

  /**
   * Adds a behaviour, in a new child scope, calls its {@code awake}, and returns it.
   *
   * @throws IllegalStateException if it has been added before, or this scope is closed
   */
  public <B extends Behaviour> B add(B behaviour) {
    Actor actor = ((Behaviour) Objects.requireNonNull(behaviour, "behaviour")).actor;
    change(() -> node.runner.behaviours.add(actor, node));
    return behaviour;
  }

  /** Returns a new child scope, whose time goes on from this one's. Close it when you are done. */
  public Scope newScope() {
    return node.newChild().api();
  }

  /**
   * Stops, in start order, the coroutines that are live here and below now. If that includes the
   * caller, it goes on to its next wait; what it starts meanwhile survives.
   */
  public void stopAll() {
    change(() -> node.runner.stopper.stopAll(node.coroutines()));
  }

  /**
   * Pauses or resumes this scope and those below. In a pause nothing resumes or updates, and no
   * clock or frame count advances, so a coroutine cannot unpause its own scope after a wait.
   * Wake-ups are kept for the first frame after the pause. Starting and stopping still act at once.
   */
  public void setPaused(boolean paused) {
    node.setPace(paused, node.scale);
  }

  /** Returns what {@link #setPaused} set on this scope itself, whatever holds for those above. */
  public boolean isPaused() {
    return node.paused;
  }

  /**
   * Sets how fast time runs here and below, from the next frame on. Scales multiply down the tree.
   * At 0, frames go on and scaled time stands.
   *
   * @param scale finite and not negative
   */
  public void setTimeScale(double scale) {
    node.setPace(node.paused, Checks.finiteAndNotNegative("the time scale", scale));
  }

  /** Returns this scope's own scale, without those above. */
  public double timeScale() {
    return node.scale;
  }

  /** Returns this scope's scaled time, in seconds. */
  public double time() {
    return Nanos.toSeconds(node.clock.nanos());
  }

  /** Returns what the current frame added to {@link #time}; in a fixed step, the fixed step. */
  public double deltaTime() {
    return node.clock.deltaTime();
  }

  /** Returns whether no coroutine is live here or below. Behaviours alone do not count. */
  public boolean isIdle() {
    return node.isIdle();
  }

  /** Returns the coroutines that are live here and below now, in start order. */
  public List<Coroutine<?>> coroutines() {
    return Collections.unmodifiableList(node.coroutines());
  }

  /**
   * Stops all coroutines here and below, then destroys the behaviours, and closes the child scopes.
   * The scope is closed from the start, so clean-up that has to start something needs another. A
   * second call does nothing.
   */
  @Override
  public void close() {
    change(node::close);
  }

  /** Returns whether this scope, or one above it, has been closed. */
  public boolean isClosed() {
    return node.closed;
  }

  /** Starts a body. A behaviour can later find the coroutine by its origin, if it has one. */
  final <T extends @Nullable Object> Coroutine<T> launch(
      String name, Object body, @Nullable Object origin) {
    Runner runner = node.runner;
    runner.gate.claim();
    Object outer = runner.gate.enter();
    try {
      Coroutine<T> coroutine = runner.create(node, name);
      if (origin != null) {
        coroutine.ties().origin = origin;
      }
      runner.launch(coroutine, body);
      return coroutine;
    } finally {
      runner.gate.exit(outer);
    }
  }

  /** Does something that may run the program's code. */
  final void change(Runnable action) {
    Object outer = node.runner.gate.enter();
    try {
      action.run();
    } finally {
      node.runner.gate.exit(outer);
    }
  }
}
