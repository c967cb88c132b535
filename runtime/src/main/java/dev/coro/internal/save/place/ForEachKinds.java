package dev.coro.internal.save.place;

import dev.coro.internal.loop.AscendingCursor;
import dev.coro.internal.loop.CheckedCursor;
import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.DequeCursor;
import dev.coro.internal.loop.EntryCursor;
import dev.coro.internal.loop.HashCursor;
import dev.coro.internal.loop.PlainCursor;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * The cursors of the stand-ins for {@code forEach}. Most of a cursor's place is in its iterators,
 * which are saved as any others are.
 */
final class ForEachKinds {
  private static final Map<Class<?>, Kind<?>> BY_CLASS =
      Map.of(
          PlainCursor.class, new Plain(),
          CheckedCursor.class, new Checked(),
          EntryCursor.class, new Entries(),
          AscendingCursor.class, new Ascending(),
          DequeCursor.class, new OfDeque(),
          HashCursor.class, new HashedForEachKind());

  private ForEachKinds() {}

  static @Nullable Kind<?> of(Class<?> type) {
    return BY_CLASS.get(type);
  }

  static @Nullable Kind<?> named(String name) {
    return BY_CLASS.values().stream()
        .filter(kind -> kind.name().equals(name))
        .findAny()
        .orElse(null);
  }

  private static final class Plain extends Kind<PlainCursor> {
    Plain() {
      super("forEach");
    }

    @Override
    public void write(PlainCursor cursor, Output out) {
      out.part(cursor.rest(), "");
    }

    @Override
    public Object create(Input in) {
      return new PlainCursor(in.ref(Iterator.class));
    }
  }

  private static final class Checked extends Kind<CheckedCursor> {
    Checked() {
      super("forEach.checked");
    }

    @Override
    public void write(CheckedCursor cursor, Output out) {
      out.writeBoolean(cursor.progress());
      out.part(cursor.rest(), "");
      out.part(cursor.witness(), "");
    }

    @Override
    public Object create(Input in) {
      CheckedCursor cursor = new CheckedCursor(in.ref(Iterator.class), in.ref(Iterator.class));
      cursor.resume(in.readBoolean());
      return cursor;
    }

    @Override
    public Memento remember(CheckedCursor cursor) {
      boolean progress = cursor.progress();
      return current -> cursor.resume(progress);
    }
  }

  private static final class Entries extends Kind<EntryCursor> {
    Entries() {
      super("forEach.entries");
    }

    @Override
    public void write(EntryCursor cursor, Output out) {
      out.writeBoolean(cursor.skipsRemoved());
      out.part(cursor.entries(), "");
    }

    @Override
    public Object create(Input in) {
      return new EntryCursor(in.ref(Cursor.class), in.readBoolean());
    }
  }

  private static final class Ascending extends Kind<AscendingCursor<Object>> {
    Ascending() {
      super("forEach.ascending");
    }

    @Override
    public void write(AscendingCursor<Object> cursor, Output out) {
      out.part(cursor.map(), "the loop's map");
      out.ref(cursor.progress(), "the loop's key");
    }

    @Override
    public Object create(Input in) {
      NavigableMap<?, ?> map = in.ref(NavigableMap.class);
      return new AscendingCursor<>(map);
    }

    @Override
    public void fill(AscendingCursor<Object> cursor, Input in) {
      cursor.resume(in.ref());
    }

    @Override
    public Memento remember(AscendingCursor<Object> cursor) {
      Object key = cursor.progress();
      return current -> cursor.resume(current.apply(key));
    }
  }

  private static final class OfDeque extends Kind<DequeCursor> {
    OfDeque() {
      super("forEach.deque");
    }

    @Override
    public void write(DequeCursor cursor, Output out) {
      DequeCursor.Parts parts = cursor.parts();
      out.part(parts.elements(), "the loop's collection");
      out.part(parts.atStart(), "its elements at the start");
      out.part(parts.slots(), "");
      out.part(parts.witness(), "");
      DequeCursor.Progress progress = cursor.progress();
      out.writeInt(progress.index());
      out.writeBoolean(progress.grown());
      out.writeBoolean(progress.drained());
      out.ref(progress.current(), "the loop's element");
    }

    @Override
    public Object create(Input in) {
      return new DequeCursor(
          new DequeCursor.Parts(
              in.ref(Collection.class),
              in.ref(List.class),
              in.ref(Iterator.class),
              in.ref(Iterator.class)));
    }

    @Override
    public void fill(DequeCursor cursor, Input in) {
      cursor.resume(
          new DequeCursor.Progress(
              Place.readSize(in), in.readBoolean(), in.readBoolean(), in.ref()));
    }

    @Override
    public Memento remember(DequeCursor cursor) {
      DequeCursor.Progress progress = cursor.progress();
      return current -> cursor.resume(progress);
    }
  }
}
