package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A place in a PriorityQueue whose iterator has removed an element, and so lifted others past
 * itself. Those come last.
 *
 * @param index the next one to read in the heap's array
 * @param last what {@code next} gave, if that can be removed
 */
record HeapPlace(int index, @Nullable Object last, List<@Nullable Object> lifted) implements Place {
  static Place of(Tracked<?> loop, List<@Nullable Object> rest) {
    List<@Nullable Object> order = Sources.order(loop);
    int ahead = rest.size();
    while (!Sources.hasAt(order, order.size() - ahead, rest.subList(0, ahead))) {
      ahead--;
    }
    int index = order.size() - ahead;
    Object last = loop.move() == Move.NEXT ? loop.last() : null;
    if (ahead == rest.size() && (last == null || Sources.precedes(order, index, last))) {
      return new Position(index, loop.move());
    }
    return new HeapPlace(index, last, rest.subList(ahead, rest.size()));
  }

  static HeapPlace read(Input in) {
    return new HeapPlace(Place.readSize(in), in.ref(), Place.readElements(in));
  }

  @Override
  public void write(Output out) {
    out.writeInt(index);
    out.ref(last, "the loop's element");
    Place.writeElements(lifted, out);
  }

  @Override
  public void resume(Tracked<?> loop) {
    int passed = Math.max(0, index - lifted.size());
    loop.resume(new Rest(loop.source(), this), passed, last == null ? Move.NONE : Move.NEXT, last);
  }

  @Override
  public Place translate(UnaryOperator<@Nullable Object> current) {
    return new HeapPlace(index, current.apply(last), Place.translateAll(lifted, current));
  }

  private static final class Rest extends Emulated {
    private final List<@Nullable Object> lifted;
    private List<@Nullable Object> heap;
    private int index;
    private @Nullable Object last;

    Rest(Collection<?> source, HeapPlace place) {
      super(source);
      heap = new ArrayList<>(source);
      lifted = new ArrayList<>(place.lifted);
      index = Math.min(place.index, heap.size());
      last = place.last;
    }

    @Override
    Place place() {
      check();
      return new HeapPlace(index, last, new ArrayList<>(lifted));
    }

    @Override
    public boolean hasNext() {
      return index < source.size() || !lifted.isEmpty();
    }

    @Override
    public @Nullable Object next() {
      check();
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      last = index < heap.size() ? heap.get(index++) : lifted.remove(0);
      return last;
    }

    @Override
    public void remove() {
      check();
      if (last == null) {
        throw new IllegalStateException();
      }
      if (Sources.precedes(heap, index, last)) {
        removeBeforeIndex();
      } else {
        Sources.removeSame(source, last);
        heap = new ArrayList<>(source);
        index = Math.min(index, heap.size());
      }
      last = null;
      acceptChange();
    }

    /** The heap's last element fills the gap, and either sinks or is lifted. */
    private void removeBeforeIndex() {
      List<@Nullable Object> before = heap;
      Iterator<?> fresh = source.iterator();
      Sources.skip(fresh, index);
      fresh.remove();
      heap = new ArrayList<>(source);
      if (Sources.hasAt(heap, 0, before.subList(0, index - 1))) {
        index--;
      } else {
        lifted.add(before.get(before.size() - 1));
      }
    }
  }
}
