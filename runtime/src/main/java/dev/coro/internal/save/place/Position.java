package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;

/**
 * A place in a collection whose order is saved with it. If that is a constant which has become
 * shorter, the place is its end.
 */
record Position(int passed, Move move) implements Place {
  static Position read(Input in) {
    return new Position(Place.readSize(in), Numbering.MOVES.read(in));
  }

  @Override
  public void write(Output out) {
    out.writeInt(passed);
    Numbering.MOVES.write(move, out);
  }

  @Override
  public void resume(Tracked<?> loop) {
    int size = Sources.size(loop);
    int index = Math.min(passed, size);
    boolean fits = move == Move.PREVIOUS ? passed < size : passed > 0 && passed <= size;
    Move last = fits ? move : Move.NONE;
    if (jumps(loop)) {
      jump(loop, index, last);
      return;
    }
    Iterator<?> fresh = Sources.open(loop);
    Object element = Sources.skip(fresh, index);
    boolean removable = index > 0 && last == Move.NONE && !Sources.isReadOnly(loop.source());
    loop.resume(
        removable ? new Continued(fresh, Continued.refusal(loop)) : fresh, index, last, element);
  }

  @Override
  public boolean walks(Tracked<?> loop) {
    return !jumps(loop) || !(loop.source() instanceof RandomAccess);
  }

  /** Whether a ListIterator from the index does all that the loop's iterator would. */
  private static boolean jumps(Tracked<?> loop) {
    return loop.opening() == Opening.LIST
        || loop.source() instanceof ArrayList
        || (loop.opening() == Opening.FORWARD && loop.source() instanceof LinkedList);
  }

  private static void jump(Tracked<?> loop, int index, Move last) {
    List<?> list = (List<?>) Sources.plain(loop.source(), Opening.LIST);
    ListIterator<?> fresh =
        list.listIterator(
            switch (last) {
              case NONE -> index;
              case NEXT -> index - 1;
              case PREVIOUS -> index + 1;
            });
    if (last == Move.PREVIOUS) {
      fresh.previous();
    }
    loop.resume(fresh, index, last, last == Move.NEXT ? fresh.next() : null);
  }
}
