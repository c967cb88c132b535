package dev.coro.internal.save.place;

import dev.coro.internal.loop.HashCursor;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;

/** The cursor of a {@code forEach} over a HashMap, a LinkedHashMap or a view of one. */
final class HashedForEachKind extends Kind<HashCursor> {
  HashedForEachKind() {
    super("forEach.hashed");
  }

  @Override
  public void write(HashCursor cursor, Output out) {
    out.writeBoolean(cursor.linked());
    out.part(cursor.elements(), "the loop's collection");
    HashCursor.Progress progress = cursor.progress();
    out.ref(progress.rest(), "");
    out.ref(progress.witness(), "");
    out.writeInt(progress.index());
    out.writeBoolean(progress.changed());
    out.writeBoolean(progress.grown());
    out.writeInt(progress.places().size());
    for (int i = 0; i < progress.places().size(); i++) {
      out.writeInt(progress.places().get(i) - i);
    }
  }

  @Override
  public Object create(Input in) {
    return new HashCursor(in.ref(Collection.class), in.readBoolean());
  }

  @Override
  public void fill(HashCursor cursor, Input in) {
    Iterator<?> rest = in.ref(Iterator.class);
    Iterator<?> witness = in.ref(Iterator.class);
    int index = Place.readSize(in);
    boolean changed = in.readBoolean();
    boolean grown = in.readBoolean();
    int count = in.readCount();
    in.loading().charge(48L * count + 8L * ((Collection<?>) cursor.elements()).size());
    List<Integer> places = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      places.add(in.readInt() + i);
    }
    cursor.resume(new HashCursor.Progress(rest, witness, index, changed, grown, places));
  }

  @Override
  public Memento remember(HashCursor cursor) {
    HashCursor.Progress progress = cursor.progress();
    return current -> cursor.resume(progress);
  }

  @Override
  public Stage stage() {
    return Stage.LATE;
  }
}
