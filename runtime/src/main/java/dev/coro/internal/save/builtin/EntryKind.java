package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.AbstractMap;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The entries of the mutable maps, which stay tied to them, and entries that belong to no map. */
final class EntryKind extends Kind<Map.Entry<@Nullable Object, @Nullable Object>> {
  private final Owners owners;

  EntryKind(Owners owners) {
    super("entry");
    this.owners = owners;
  }

  static boolean claims(Class<?> type) {
    return type == TiedEntry.class
        || (Map.Entry.class.isAssignableFrom(type) && Origins.isJdk(type));
  }

  @Override
  public void write(Map.Entry<@Nullable Object, @Nullable Object> entry, Output out) {
    Object owner = null;
    if (entry instanceof TiedEntry tied) {
      owner = tied.isInMap() ? tied.map : null;
    } else if (!(entry instanceof AbstractMap.SimpleEntry)) {
      owner = owners.of(entry, out.known());
      if (owner != null && out.isSnapshot()) {
        out.restoreAs(new TiedEntry(owner, entry.getKey(), entry.getValue()));
      }
    }
    out.part(owner, "its map");
    out.part(entry.getKey(), "getKey()");
    out.ref(entry.getValue(), "getValue()");
  }

  @Override
  public Object create(Input in) {
    Object map = in.refOrNull(Map.class);
    return map == null
        ? new AbstractMap.SimpleEntry<>(in.ref(), null)
        : new TiedEntry(map, in.ref(), null);
  }

  @Override
  public void fill(Map.Entry<@Nullable Object, @Nullable Object> entry, Input in) {
    setOwnValue(entry, in.ref());
  }

  @Override
  public @Nullable Memento remember(Map.Entry<@Nullable Object, @Nullable Object> entry) {
    Class<?> family = entry.getClass().getNestHost();
    if (family == EnumMap.class
        || family == IdentityHashMap.class
        || family == ConcurrentHashMap.class) {
      return null; // These have no value of their own, and write through to the map.
    }
    Object value = entry.getValue();
    return current -> setOwnValue(entry, current.apply(value));
  }

  @Override
  public boolean hashesContent() {
    return true;
  }

  private static void setOwnValue(
      Map.Entry<@Nullable Object, @Nullable Object> entry, @Nullable Object value) {
    if (entry instanceof TiedEntry tied) {
      tied.lastValue = value;
    } else {
      entry.setValue(value);
    }
  }
}
