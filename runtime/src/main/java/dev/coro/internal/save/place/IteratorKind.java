package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A tracked iterator, as its collection, the way it was opened, and its {@link Place}. */
final class IteratorKind extends Kind<Tracked<?>> {
  private record Form(Class<?> type, Function<Input, Place> read) {}

  /** Files hold the indexes. */
  private static final List<Form> FORMS =
      List.of(
          new Form(Position.class, Position::read),
          new Form(Stale.class, Stale::read),
          new Form(TablePlace.class, TablePlace::read),
          new Form(DequePlace.class, DequePlace::read),
          new Form(HeapPlace.class, HeapPlace::read),
          new Form(CopyPlace.class, CopyPlace::read));

  /**
   * What a step through a collection is charged, which also bounds the time that a file can take.
   */
  private static final long BYTES_PER_STEP = 4;

  private final ValueOwners owners;
  private final IdentityHashMap<Tracked<?>, Place> places = new IdentityHashMap<>();

  IteratorKind(ValueOwners owners) {
    super("iterator");
    this.owners = owners;
  }

  @Override
  public void write(Tracked<?> loop, Output out) {
    Numbering.OPENINGS.write(loop.opening(), out);
    out.part(loop.source(), "the loop's collection");
    Place place = places.computeIfAbsent(loop, Places::of);
    if (place instanceof TablePlace table && table.lacksMap(loop)) {
      Map<?, ?> owner = owners.of(Sources.base(loop.source()), out.known());
      place = owner == null ? table : table.inMap(owner);
      places.put(loop, place);
    }
    int form = 0;
    while (!FORMS.get(form).type().isInstance(place)) {
      form++;
    }
    out.writeInt(form);
    place.write(out);
  }

  @Override
  public Object create(Input in) {
    Opening opening = Numbering.OPENINGS.read(in);
    Collection<?> source = in.ref(Collection.class);
    in.loading().charge(160);
    return Tracked.of(source, opening, opening.open(Sources.plain(source, opening)));
  }

  @Override
  public void fill(Tracked<?> loop, Input in) {
    Place place = FORMS.get(in.readIndex(FORMS.size())).read().apply(in);
    if (place.walks(loop)) {
      int ofMap = place instanceof TablePlace table && table.map() != null ? table.map().size() : 0;
      in.loading().charge(BYTES_PER_STEP * Math.max(Sources.size(loop), ofMap));
    }
    if (place instanceof TablePlace table) {
      CopiedKeys.check(loop, table);
    }
    place.resume(loop);
    int passed = loop.passed();
    Move move = loop.move();
    in.loading()
        .onCommit(
            () -> {
              if (loop.passed() == passed && loop.move() == move) {
                resumeAgain(loop, place);
              }
            });
  }

  @Override
  public Memento remember(Tracked<?> loop) {
    Place place = places.computeIfAbsent(loop, Places::of);
    return current -> place.translate(current).resume(loop);
  }

  @Override
  public Stage stage() {
    return Stage.LATE;
  }

  /**
   * A table is filled anew if a hook changes the hashes of its keys, which is no change to a loop.
   */
  private static void resumeAgain(Tracked<?> loop, Place place) {
    try {
      place.resume(loop);
    } catch (RuntimeException e) {
      // A commit must not fail. The loop keeps its iterator, and meets the same trouble itself.
    }
  }
}
