package dev.coro.inspector.internal.probe;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.schedule.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lines that coroutines wait in, from the innermost out to this one. Equal stacks are one
 * object, and a line that calls itself counts once.
 */
public final class Stack {
  private record Wait(FrameLayout layout, int pc) {}

  public final Place place;

  /** Is the same in every census. */
  public final String key;

  private final @Nullable Stack callee;

  // For the scheduler's thread only. The first spares it from making a place for each coroutine.
  private final Map<Wait, Stack> byWait = new HashMap<>();
  private final Map<Place, Stack> callers = new HashMap<>();

  /** Makes the stack with no calls. */
  Stack() {
    this(Place.NOWHERE, null);
  }

  private Stack(Place place, @Nullable Stack callee) {
    this.place = place;
    this.callee = callee;
    long below = callee == null ? 0 : Long.parseUnsignedLong(callee.key, 16);
    this.key = Long.toHexString(below * 0x9E3779B97F4A7C15L + place.full().hashCode());
  }

  /** Returns the stack of a task, given that with no calls. */
  Stack of(Task task) {
    Stack stack = this;
    Frame frame = Traces.ownCall(Traces.innermost(task));
    for (int calls = 0; frame != null && calls < Traces.MAX_LENGTH; calls++) {
      stack = stack.calledFrom(new Wait(frame.layout(), frame.pc));
      frame = Traces.ownCaller(frame);
    }
    return stack;
  }

  private Stack calledFrom(Wait wait) {
    Stack known = byWait.get(wait);
    if (known == null) {
      Place at = Place.of(wait.layout.place(wait.pc));
      known = at.equals(place) ? this : callers.computeIfAbsent(at, key -> new Stack(at, this));
      byWait.put(wait, known);
    }
    return known;
  }

  /** Returns the stacks that lead to this one, beginning with its innermost line alone. */
  public List<Stack> path() {
    List<Stack> path = new ArrayList<>();
    for (Stack stack = this; stack.callee != null; stack = stack.callee) {
      path.add(stack);
    }
    Collections.reverse(path);
    return path.isEmpty() ? List.of(this) : path;
  }
}
