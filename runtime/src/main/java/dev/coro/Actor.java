package dev.coro;

import dev.coro.internal.queue.Chain;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scheduler's record of one behaviour. */
final class Actor implements Runnable {
  /** The calls that are made once a frame or step. */
  enum Phase {
    FIXED_UPDATE(0, "fixedUpdate"),
    UPDATE(1, "update"),
    LATE_UPDATE(2, "lateUpdate");

    final int index;
    final String method;

    Phase(int index, String method) {
      this.index = index;
      this.method = method;
    }
  }

  /** The names of the methods with no parameters that a class has below {@link Behaviour}. */
  private static final ClassValue<Set<String>> OVERRIDDEN =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> type) {
          Set<String> names = new HashSet<>();
          try {
            for (Class<?> below = type; below != Behaviour.class; below = below.getSuperclass()) {
              for (Method method : below.getDeclaredMethods()) {
                if (method.getParameterCount() == 0) {
                  names.add(method.getName());
                }
              }
            }
          } catch (LinkageError missingOptionalClass) {
            names.addAll(List.of("start", "fixedUpdate", "update", "lateUpdate"));
          }
          return names;
        }
      };

  final Behaviour behaviour;
  final Chain.Link<Actor> parking = new Chain.Link<>(this);
  @Nullable ScopeNode scope;
  int slot;
  boolean enabled = true;
  boolean active = true;
  boolean destroyed;
  boolean started;
  boolean parked;

  /** What {@link #run} calls. */
  Phase phase = Phase.UPDATE;

  Actor(Behaviour behaviour) {
    this.behaviour = behaviour;
  }

  ScopeNode home() {
    if (scope == null) {
      throw new IllegalStateException(
          this
              + " has not been added to a scope yet. Call scope.add(behaviour) first, and start coroutines in awake or start.");
    }
    return scope;
  }

  boolean overrides(String method) {
    return OVERRIDDEN.get(behaviour.getClass()).contains(method);
  }

  @Override
  public void run() {
    switch (phase) {
      case FIXED_UPDATE -> behaviour.fixedUpdate();
      case UPDATE -> behaviour.update();
      case LATE_UPDATE -> behaviour.lateUpdate();
    }
  }

  void setEnabled(boolean now) {
    checkThread();
    enabled = now;
    refresh();
  }

  void setActive(boolean now) {
    checkThread();
    boolean stops = active && !now;
    active = now;
    refresh();
    if (stops && scope != null) {
      scope.api().stopAll();
    }
  }

  void destroy() {
    if (scope == null) {
      destroyed = true;
    } else {
      scope.api().close();
    }
  }

  void stopStartedWith(Object origin) {
    ScopeNode home = home();
    home.api()
        .change(
            () -> {
              List<Coroutine<?>> matches = home.members();
              matches.removeIf(member -> member.ties == null || !origin.equals(member.ties.origin));
              home.runner.stopper.stopAll(matches);
            });
  }

  private void checkThread() {
    if (scope != null) {
      scope.runner.gate.checkThread();
    }
  }

  private void refresh() {
    if (scope != null && !destroyed) {
      scope.runner.behaviours.refresh(this);
    }
  }

  @Override
  public String toString() {
    return "behaviour " + behaviour.getClass().getName();
  }
}
