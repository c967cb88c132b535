package dev.coro;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object with Unity's life cycle, and a scope of its own for its coroutines. Override the
 * methods that you need, and pass it to {@link Scope#add}. Only {@link #start} can wait. What any
 * of them throws goes to the error handler, and the behaviour carries on.
 */
public abstract class Behaviour {
  @SuppressWarnings("this-escape") // the actor only keeps it
  final Actor actor = new Actor(this);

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
    return actor.home().api();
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
    return scope().launch(methodName, NamedMethod.find(this, methodName, values), methodName);
  }

  /** As {@link Coroutine#stop}. Null does nothing. */
  public final void stopCoroutine(@Nullable Coroutine<?> coroutine) {
    if (coroutine != null) {
      coroutine.stop();
    }
  }

  /** Stops the coroutine of this behaviour that drives this very generator. */
  public final void stopCoroutine(Generator<?> steps) {
    actor.stopStartedWith(Objects.requireNonNull(steps, "steps"));
  }

  /** Stops all that were started by this name. Those started by method reference go on. */
  public final void stopCoroutine(String methodName) {
    actor.stopStartedWith(Objects.requireNonNull(methodName, "methodName"));
  }

  /** Stops all coroutines in and below its scope, {@link #start} included. */
  public final void stopAllCoroutines() {
    scope().stopAll();
  }

  /** Turns {@code start} and the three updates on or off. Its coroutines go on either way. */
  public final void setEnabled(boolean enabled) {
    actor.setEnabled(enabled);
  }

  /** Returns what {@link #setEnabled} set. */
  public final boolean isEnabled() {
    return actor.enabled;
  }

  /**
   * False stops its coroutines for good, and turns off {@code start} and the updates. True brings
   * back those calls, but no coroutine and no second {@code start}.
   */
  public final void setActive(boolean active) {
    actor.setActive(active);
  }

  /** Returns what {@link #setActive} set. */
  public final boolean isActive() {
    return actor.active;
  }

  /**
   * Closes its scope, which stops its coroutines and then calls {@link #onDestroy}. It acts at
   * once, and only once.
   */
  public final void destroy() {
    actor.destroy();
  }

  /** Returns whether it has been destroyed, by itself or with a scope. */
  public final boolean isDestroyed() {
    return actor.destroyed;
  }
}
