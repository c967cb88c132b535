package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Twin;
import dev.coro.internal.script.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One point of a loaded script, as the calls that wait there are saved. */
final class Pause {
  final Script script;
  final int point;

  /** What such a call holds, in the order of {@link #held}. */
  final List<Local> locals = new ArrayList<>();

  final Held held;

  /** For each of those: its field in the frame, and whether that is a reference. */
  private final int[] fields;

  private final boolean[] references;
  private final Map<Set<String>, Pause> narrower = new ConcurrentHashMap<>();

  Pause(Script script, int point) {
    this(script, point, Set.of());
  }

  private Pause(Script script, int point, Set<String> leftOut) {
    this.script = script;
    this.point = point;
    List<Local> dead = new ArrayList<>();
    for (Local local : script.twin().localsAt(point)) {
      (local.needed().get(point) ? locals : dead).add(local);
    }
    int needed = locals.size();
    dead.removeIf(local -> leftOut.contains(local.value().name()));
    if (!isOfRecord()) {
      locals.addAll(dead);
    }
    held = new Held(locals.stream().map(this::describe).toList(), needed);
    fields = locals.stream().mapToInt(Local::field).toArray();
    references = new boolean[fields.length];
    for (int i = 0; i < references.length; i++) {
      references[i] = held.values().get(i).type() == 'L';
    }
  }

  /**
   * Returns the point of a frame, without those {@link UnknownLocals} that still look unassigned.
   */
  static Pause of(Script script, Frame frame) {
    Pause pause = script.pauseAt(frame.pc);
    Set<String> unknown = UnknownLocals.of(frame);
    if (unknown.isEmpty()) {
      return pause;
    }
    Set<String> leftOut = new HashSet<>();
    @Nullable Object[] values = pause.valuesOf(FrameAccess.read(frame));
    for (int i = pause.held.needed(); i < values.length; i++) {
      String name = pause.held.values().get(i).name();
      if (unknown.contains(name)
          && (values[i] == null
              || (values[i] instanceof Number number && number.doubleValue() == 0))) {
        leftOut.add(name);
      }
    }
    return leftOut.isEmpty()
        ? pause
        : pause.narrower.computeIfAbsent(leftOut, names -> new Pause(script, pause.point, names));
  }

  boolean isOfRecord() {
    return !script.twin().recordName().isEmpty();
  }

  /** Returns how many values a call has. */
  int size() {
    return fields.length;
  }

  boolean isReference(int index) {
    return references[index];
  }

  /** Returns one of a call's values, given the fields of its frame. */
  @Nullable Object valueOf(int index, @Nullable Object[] ofFrame) {
    return fields[index] == Local.ALWAYS_NULL ? null : ofFrame[fields[index]];
  }

  @Nullable Object[] valuesOf(@Nullable Object[] ofFrame) {
    @Nullable Object[] values = new Object[fields.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = valueOf(i, ofFrame);
    }
    return values;
  }

  /** Returns what a later release finds this point by. */
  SavedPoint saved() {
    Twin twin = script.twin();
    String above = "";
    List<String> directlyAbove = new ArrayList<>();
    boolean direct = true;
    for (int i = point; i >= 0; i--) {
      Point other = twin.points().get(i);
      above = above.isEmpty() ? other.label() : above;
      direct &= i == point || other.isLabel();
      if (direct && twin.label(other.label()) == i) {
        directlyAbove.add(other.label());
      }
    }
    return new SavedPoint(twin.points().get(point), above, directlyAbove);
  }

  /** A record says nothing of the runtime's slots and statements, which any release may change. */
  private Value describe(Local local) {
    Value value = local.value();
    return isOfRecord()
        ? new Value(value.isOperand() ? Value.operand(0) : 0, value.name(), value.type(), -1)
        : value;
  }
}
