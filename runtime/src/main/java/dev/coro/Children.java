package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.ChildGroup;
import dev.coro.internal.schedule.ChildGroup.Mode;
import dev.coro.internal.schedule.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The waits that fork children and wait for them. */
final class Children {
  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

  private Children() {}

  @Twinned("all")
  static void all(List<? extends Routine> routines) {
    run(group(bodies(routines), Mode.ALL, Carrier.here()), NO_LIMIT);
  }

  @Twinned
  static int race(List<? extends Routine> routines) {
    return run(group(bodies(routines), Mode.RACE, Carrier.here()), NO_LIMIT);
  }

  @Twinned("timeout")
  static boolean timeout(double seconds, Routine child) {
    return run(group(List.of(body(child)), Mode.TIMEOUT, Carrier.here()), seconds) == 0;
  }

  @Twinned("run until")
  static boolean runUntil(BooleanSupplier condition, Routine child) {
    List<FunctionObject> bodies = List.of(new Until(condition), body(child));
    return run(group(bodies, Mode.RACE, Carrier.here()), NO_LIMIT) == 1;
  }

  @Twinned("race value")
  @SuppressWarnings("TypeParameterUnusedInFormals")
  static <T extends @Nullable Object> T raceValue(List<? extends ValueRoutine<?>> routines) {
    ChildGroup group = group(valueBodies(routines), Mode.RACE, Carrier.here());
    int winner = run(group, NO_LIMIT);
    return result(group, winner);
  }

  @Twinned("all values")
  static <T extends @Nullable Object> List<T> allValues(List<? extends ValueRoutine<?>> routines) {
    ChildGroup group = group(valueBodies(routines), Mode.ALL, Carrier.here());
    run(group, NO_LIMIT);
    List<T> results = new ArrayList<>(group.size());
    for (int i = 0; i < group.size(); i++) {
      results.add(result(group, i));
    }
    return results;
  }

  /**
   * Forks a group's children, and waits until all have ended, one has failed or won, or time is up.
   *
   * @return the index of the winner, or {@link ChildGroup#NO_WINNER}
   */
  @Twinned("children")
  private static int run(ChildGroup group, double seconds) {
    int request = group.fork();
    if (request != 0) {
      Waits.runner(Carrier.here()).suspend(request);
    }
    Runner runner = Waits.runner(Carrier.here());
    if (!group.isDecided() || runner.isStopping()) {
      runner.suspend(group.listen(seconds));
    }
    return group.conclude();
  }

  private static ChildGroup group(
      List<FunctionObject> bodies, Mode mode, @Nullable Carrier carrier) {
    if (mode == Mode.RACE && bodies.isEmpty()) {
      throw new IllegalArgumentException(
          "a race of 0 children would never end; give it at least one");
    }
    return new ChildGroup(Waits.runner(carrier), mode, bodies);
  }

  private static FunctionObject body(Routine routine) {
    return Routines.bodyOf(Objects.requireNonNull(routine, "child"));
  }

  private static List<FunctionObject> bodies(List<? extends Routine> routines) {
    List<FunctionObject> bodies = new ArrayList<>(routines.size());
    for (Routine routine : routines) {
      bodies.add(body(routine));
    }
    return bodies;
  }

  private static List<FunctionObject> valueBodies(List<? extends ValueRoutine<?>> routines) {
    List<FunctionObject> bodies = new ArrayList<>(routines.size());
    for (ValueRoutine<?> routine : routines) {
      bodies.add(Routines.bodyOf(Objects.requireNonNull(routine, "child")));
    }
    return bodies;
  }

  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
  private static <T extends @Nullable Object> T result(ChildGroup group, int index) {
    return (T) group.result(index);
  }

  /** The child of {@code runUntil} that waits for the condition. */
  private static final class Until extends FunctionObject.OfRun {
    private final BooleanSupplier condition;

    Until(BooleanSupplier condition) {
      super("condition of runUntil");
      this.condition = condition;
    }

    @Override
    public void run(Carrier carrier, @Nullable Frame frame, int depth) {
      enter(carrier, null, depth);
    }

    @Twinned
    private void enter() {
      Polls.condition(condition, true);
    }

    @SuppressWarnings("UnusedVariable") // see Twinned
    private void enter(Carrier carrier, @Nullable Frame frame, int depth) {
      enter();
    }
  }
}
