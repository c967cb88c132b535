package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A place in the copy that an iterator of a CopyOnWriteArrayList has to itself. What lies behind is
 * kept only for one that was asked to go back.
 */
record CopyPlace(int passed, List<@Nullable Object> elements) implements Place {
  static CopyPlace of(Tracked<?> loop) {
    Iterator<?> inner = loop.inner();
    int passed = 0;
    if (loop.opening() == Opening.LIST && inner instanceof ListIterator<?> inList) {
      passed = inList.nextIndex();
      while (inList.hasPrevious()) {
        inList.previous();
      }
    }
    List<@Nullable Object> elements = new ArrayList<>();
    inner.forEachRemaining(elements::add);
    return new CopyPlace(passed, elements);
  }

  static CopyPlace read(Input in) {
    return new CopyPlace(in.readIndex(in.refsLeft() + 1), Place.readElements(in));
  }

  @Override
  public void write(Output out) {
    out.writeInt(passed);
    Place.writeElements(elements, out);
  }

  @Override
  public void resume(Tracked<?> loop) {
    loop.resume(new CopyOnWriteArrayList<>(elements).listIterator(passed), passed, Move.NONE, null);
  }

  @Override
  public Place translate(UnaryOperator<@Nullable Object> current) {
    return new CopyPlace(passed, Place.translateAll(elements, current));
  }

  @Override
  public boolean walks(Tracked<?> loop) {
    return false;
  }
}
