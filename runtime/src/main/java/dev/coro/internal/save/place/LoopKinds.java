package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of tracked iterators and of the stand-ins' cursors, for one save, load or snapshot. */
public final class LoopKinds implements Extension {
  private final ValueOwners owners = new ValueOwners();
  private final Kind<?> iterator = new IteratorKind(owners);

  private LoopKinds() {}

  /** Returns them, for one call. */
  public static Extension create() {
    return new LoopKinds();
  }

  @Override
  public @Nullable Kind<?> kindOf(Class<?> type) {
    return Tracked.class.isAssignableFrom(type) ? iterator : ForEachKinds.of(type);
  }

  @Override
  public @Nullable Kind<?> kindNamed(String name) {
    return name.equals(iterator.name()) ? iterator : ForEachKinds.named(name);
  }

  @Override
  public boolean walkAgain(List<Object> known) {
    return owners.foundLate(known);
  }
}
