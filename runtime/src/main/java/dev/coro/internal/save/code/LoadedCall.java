package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Twin;
import dev.coro.internal.script.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One waiting call of a save, on its way to become a frame of the present code. It has its values
 * once the whole graph is filled; no method may be called before.
 */
public final class LoadedCall {
  private final FoundPoint found;

  /** In the order of {@link Held}. One that the save lacks is {@link Input#ABSENT}. */
  final @Nullable Object[] values;

  private @Nullable Route route;
  private String problem;
  private Map<String, @Nullable Object> given = Map.of();

  /** The fields of its frame, or null if they are to be worked out again. */
  private @Nullable Object @Nullable [] fields;

  private Set<String> unknown = Set.of();

  LoadedCall(FoundPoint found, @Nullable Object[] values) {
    this.found = found;
    this.values = values;
    this.route = found.route();
    this.problem = found.problem();
  }

  Held held() {
    return found.held();
  }

  /**
   * Returns whether it is one of the runtime's own. If that has a problem, its caller is stranded.
   */
  public boolean isRecord() {
    return found.within() == null;
  }

  /** Returns {@code a.B#m}, for a lambda that of the method round it; or the name of a record. */
  public String method() {
    return found.within() == null ? found.subject() : found.within().method();
  }

  /** Returns the nearest label above its wait in the old code. */
  public @Nullable String label() {
    return found.label().isEmpty() ? null : found.label();
  }

  /** Returns why it is stranded, or null if, with what it has been given so far, it can go on. */
  public @Nullable String problem() {
    if (route == null) {
      return problem;
    }
    if (fields != null) {
      return null;
    }
    Filling filling = new Filling(route, found.held(), values, given);
    unknown = filling.unknown;
    fields = filling.problems.isEmpty() ? filling.fields : null;
    return fields != null ? null : found.subject() + " " + String.join(", and ", filling.problems);
  }

  /**
   * Returns whether its code is unchanged, and it is stranded only as what it calls no longer
   * waits. The callee is then the one to report.
   */
  public boolean blamesCallee() {
    return found.calleeNeverWaits();
  }

  /** Returns whether the save has an old local of this name. */
  public boolean has(String local) {
    int index = found.held().indexOf(local);
    return index >= 0 && values[index] != Input.ABSENT && !(values[index] instanceof Missing);
  }

  /**
   * Returns an old local, boxed as it was declared.
   *
   * @throws IllegalArgumentException unless it {@link #has} that
   */
  public @Nullable Object get(String local) {
    if (!has(local)) {
      List<String> names =
          found.held().values().stream().map(Value::name).filter(this::has).toList();
      throw new IllegalArgumentException(
          "the saved call of " + method() + " has no local " + local + ", only " + names);
    }
    int index = found.held().indexOf(local);
    return Values.declared(values[index], found.held().values().get(index).type());
  }

  /**
   * Gives a local of the new code its value. One that does not fit becomes the {@link #problem}.
   */
  public void set(String local, @Nullable Object value) {
    given = new HashMap<>(given);
    given.put(local, value);
    fields = null;
  }

  /**
   * Makes it go on from a label of the same method. If there is none, that becomes the {@link
   * #problem}.
   */
  public void resumeAt(String label) {
    Comparison comparison = found.within() == null ? null : found.within().comparison();
    Twin twin = comparison == null ? null : comparison.script.body.twin();
    int point = twin == null ? -1 : twin.label(label);
    if (comparison == null) {
      strand(found.problem());
    } else if (point < 0) {
      strand(found.subject() + " has no label \"" + label + "\", or has it twice");
    } else {
      route = Route.byName(found.held(), comparison.script, point, comparison);
      fields = null;
    }
  }

  /**
   * Strands it for what is wrong with a call that it waits in. Only {@link #resumeAt} mends that.
   */
  public void strand(String why) {
    route = null;
    problem = why;
  }

  /** Returns whether it goes on from a label, and so waits in no other call. */
  public boolean isAtLabel() {
    return route != null && route.target().isLabel();
  }

  /** Adds where it goes on to the changes, if its method has changed or has been renamed. */
  public void reportTo(CallChanges changes) {
    FoundScript within = found.within();
    if (within == null || within.comparison() == null || route == null) {
      return;
    }
    if (!within.comparison().unchanged) {
      changes.changed(within.subject(), route.target());
    } else if (within.renamed()) {
      changes.renamed(within.subject());
    }
  }

  /** Returns what its method returns: 'V', 'I' for all that an int holds, 'J', 'F', 'D' or 'L'. */
  public char result() {
    return sound().script().twin().result();
  }

  /**
   * Returns whether its wait can take what a callee returns, given as a descriptor's first letter.
   */
  public boolean accepts(char result) {
    Point target = sound().target();
    return !target.isLabel()
        && (target.result() == 'V' || target.result() == Value.storage(result));
  }

  /** Makes its frame, which has no caller. */
  public Frame frame() {
    Route sound = sound();
    Script script = sound.script();
    Frame frame =
        script
            .frameType()
            .make(script.twin().pcs().get(sound.point()), Objects.requireNonNull(fields));
    UnknownLocals.note(frame, unknown);
    return frame;
  }

  private Route sound() {
    String why = problem();
    if (why != null) {
      throw Refusal.incompatible(why);
    }
    return Objects.requireNonNull(route);
  }
}
