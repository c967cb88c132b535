package dev.coro;

import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.schedule.ScopeNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object with Unity's life cycle, and a scope of its own for its coroutines. Override the
 * methods that you need, and pass it to {@link Scope#add}. Only {@link #start} can wait. What any
 * of them throws goes to the error handler, and the behaviour carries on.
 *
 * <p>A clone, or an instance that a serializer or a mocking library has made, is a behaviour of its
 * own: enabled, active, and not added yet. This class has no field that a serializer would write. A
 * deep copy has to leave transient fields out too: for Kryo's, call {@code
 * setCopyTransient(false)}.
 */
public abstract class Behaviour {
  /**
   * Is made on first use, since there may have been no constructor. A copy has its original's. The
   * build marks it as synthetic too.
   */
  private transient @Nullable BehaviourState state;

  /** Makes a behaviour that is enabled and active. It has no scope until it is added. */
  public Behaviour() {}

  /** Is called during {@link Scope#add}. */
  protected void awake() {}

  /**
   * Runs once, as a coroutine, at the start of the first frame in which the behaviour is enabled.
   * Updates begin at its first wait.
   */
  @Yields
  protected void start() throws Exception {}

  /** Is called in every fixed step. */
  protected void fixedUpdate() {}

  /** Is called once a frame, before the coroutines. */
  protected void update() {}

  /** Is called once a frame, after the coroutines. */
  protected void lateUpdate() {}

  /** Is called once, when the behaviour is destroyed, after its coroutines have been stopped. */
  protected void onDestroy() {}

  /**
   * Returns its own scope, a child of the one that it was added to. Closing that destroys it.
   *
   * @throws IllegalStateException before it is added, as in its constructor
   */
  public final Scope scope() {
    return Scope.of(stateOf(this).home());
  }

  /**
   * As {@link Scope#start(Routine)}, in its own scope.
   *
   * @throws IllegalStateException if it is not active, or is destroyed
   */
  public final Coroutine<Void> startCoroutine(Routine routine) {
    return scope().start(routine);
  }

  /** As {@link Scope#start(Generator)}, in its own scope. */
  public final Coroutine<Void> startCoroutine(Generator<?> steps) {
    return scope().start(steps);
  }

  /**
   * Starts the method with this name that the arguments fit, of any visibility, inherited ones too.
   * Prefer a method reference, which the compiler checks and which survives a renaming.
   *
   * @throws IllegalArgumentException if none or several fit; it lists the candidates
   */
  public final Coroutine<Void> startCoroutine(
      String methodName, @Nullable Object @Nullable ... arguments) {
    // A lone null arrives as a null array.
    List<@Nullable Object> values =
        arguments == null ? Collections.singletonList(null) : Arrays.asList(arguments);
    return scope().launch(Routines.named(this, methodName, values), methodName);
  }

  /** As {@link Coroutine#stop}. Null does nothing. */
  public final void stopCoroutine(@Nullable Coroutine<?> coroutine) {
    if (coroutine != null) {
      coroutine.stop();
    }
  }

  /** Stops the coroutine of this behaviour that drives this very generator. */
  public final void stopCoroutine(Generator<?> steps) {
    stopStartedWith(Objects.requireNonNull(steps, "steps"));
  }

  /** Stops all that were started by this name. Those started by method reference go on. */
  public final void stopCoroutine(String methodName) {
    stopStartedWith(Objects.requireNonNull(methodName, "methodName"));
  }

  /** Stops all coroutines in and below its scope, {@link #start} included. */
  public final void stopAllCoroutines() {
    scope().stopAll();
  }

  /** Turns {@code start} and the three updates on or off. Its coroutines go on either way. */
  public final void setEnabled(boolean enabled) {
    stateOf(this).setEnabled(enabled);
  }

  /** Returns what {@link #setEnabled} set. */
  public final boolean isEnabled() {
    return stateOf(this).isEnabled();
  }

  /**
   * False stops its coroutines for good, and turns off {@code start} and the updates. True brings
   * back those calls, but no coroutine and no second {@code start}.
   */
  public final void setActive(boolean active) {
    stateOf(this).setActive(active);
  }

  /** Returns what {@link #setActive} set. */
  public final boolean isActive() {
    return stateOf(this).isActive();
  }

  /**
   * Closes its scope, which stops its coroutines and then calls {@link #onDestroy}. It acts at
   * once, and only once.
   */
  public final void destroy() {
    stateOf(this).destroy();
  }

  /** Returns whether it has been destroyed, by itself or with a scope. */
  public final boolean isDestroyed() {
    return stateOf(this).isDestroyed();
  }

  private void stopStartedWith(Object origin) {
    ScopeNode home = stateOf(this).home();
    home.runner.termination.stopStartedWith(home, origin);
  }

  /** Is static, so that no mock can replace it and no subclass can clash with it. */
  static BehaviourState stateOf(Behaviour behaviour) {
    if (behaviour.state == null || behaviour.state.subject() != behaviour) {
      behaviour.state = new BehaviourCalls(behaviour);
    }
    return behaviour.state;
  }
}
