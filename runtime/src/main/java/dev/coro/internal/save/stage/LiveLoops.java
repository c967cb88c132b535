package dev.coro.internal.save.stage;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.place.LoopKinds;
import dev.coro.internal.save.rewind.Mementos;
import dev.coro.internal.save.walk.Silent;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The places of the loops that a scheduler's coroutines wait in. A load that fails has filled the
 * collections of listed statics and put their content back, which a loop would take for a change.
 */
final class LiveLoops implements Silent {
  private final Extension kinds = LoopKinds.create();
  private final Mementos places = new Mementos();

  void remember(Runner runner) {
    for (Task task : runner.root.tasks()) {
      for (Frame call : Traces.frames(task, Integer.MAX_VALUE)) {
        elements(FrameAccess.read(call));
      }
    }
  }

  void restore() {
    places.restore(value -> value);
  }

  @Override
  public void ref(@Nullable Object value, String label, @Nullable Object detail) {
    Kind<?> kind = value == null ? null : kinds.kindOf(value.getClass());
    if (value == null || kind == null) {
      return;
    }
    try {
      if (!(value instanceof Tracked)) {
        kind.erased().write(value, this); // a cursor has iterators
      }
      places.add(kind.erased(), value);
    } catch (Refusal notBuiltIn) {
      // No load fills such a collection.
    }
  }

  @Override
  public void part(@Nullable Object value, String label, @Nullable Object detail) {
    ref(value, label, detail);
  }

  @Override
  public void elements(@Nullable Object[] values) {
    for (Object value : values) {
      ref(value, "");
    }
  }

  @Override
  public boolean isSnapshot() {
    return true;
  }

  @Override
  public boolean allows(Class<?> type) {
    return false;
  }

  @Override
  public List<Object> known() {
    return List.of();
  }
}
