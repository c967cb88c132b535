package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place in an ArrayDeque, whose iterator reads the slots that the elements had at its start.
 * Others may take from the head and add to the tail meanwhile, so what it has left is some run of
 * the deque.
 *
 * @param broken whether an emptied slot comes after the run, on which it fails
 * @param move NEXT only if that element stands just before the run
 */
record DequePlace(int start, int length, boolean broken, Move move) implements Place {
  static Place of(Tracked<?> loop) {
    List<@Nullable Object> rest = new ArrayList<>();
    boolean broken = false;
    try {
      while (loop.inner().hasNext()) {
        rest.add(loop.inner().next());
      }
    } catch (ConcurrentModificationException emptied) {
      broken = true;
    }
    List<@Nullable Object> order = Sources.order(loop);
    int start = loop.move() == Move.NEXT ? find(loop, order, rest, true) : -1;
    Move move = start < 0 ? Move.NONE : Move.NEXT;
    if (start < 0) {
      start = find(loop, order, rest, false);
    }
    // Only a deque that has moved to a larger array shows its iterator slots out of order.
    return start < 0
        ? new DequePlace(0, 0, true, move)
        : new DequePlace(start, rest.size(), broken, move);
  }

  static DequePlace read(Input in) {
    return new DequePlace(
        Place.readSize(in), Place.readSize(in), in.readBoolean(), Numbering.MOVES.read(in));
  }

  @Override
  public void write(Output out) {
    out.writeInt(start);
    out.writeInt(length);
    out.writeBoolean(broken);
    Numbering.MOVES.write(move, out);
  }

  @Override
  public void resume(Tracked<?> loop) {
    Iterator<?> fresh = Sources.open(loop);
    Object last = Sources.skip(fresh, start);
    int ahead = Math.max(0, Sources.size(loop) - start);
    Runnable removal = move == Move.NEXT ? null : Continued.refusal(loop);
    loop.resume(
        new Run(fresh, removal, Math.min(length, ahead), broken, length < ahead),
        start,
        move,
        last);
  }

  /** Where the run starts, or -1. Equal elements may leave a choice, and then the count decides. */
  private static int find(Tracked<?> loop, List<?> order, List<?> rest, boolean afterLast) {
    int latest = order.size() - rest.size();
    return IntStream.concat(IntStream.of(loop.passed(), latest), IntStream.rangeClosed(0, latest))
        .filter(start -> start >= 0 && start <= latest)
        .filter(start -> !afterLast || Sources.precedes(order, start, loop.last()))
        .filter(start -> Sources.hasAt(order, start, rest))
        .findFirst()
        .orElse(-1);
  }

  private static final class Run extends Continued {
    private final boolean broken;
    private final boolean endsBeforeTail;
    private int left;

    Run(
        Iterator<?> inner,
        @Nullable Runnable removal,
        int left,
        boolean broken,
        boolean endsBeforeTail) {
      super(inner, removal);
      this.left = left;
      this.broken = broken;
      this.endsBeforeTail = endsBeforeTail;
    }

    @Override
    public boolean hasNext() {
      return left > 0 || broken;
    }

    @Override
    public @Nullable Object next() {
      if (left == 0) {
        throw broken ? new ConcurrentModificationException() : new NoSuchElementException();
      }
      Object element = super.next();
      left--;
      return element;
    }

    @Override
    public void forEachRemaining(Consumer<? super @Nullable Object> action) {
      if (!hasNext()) {
        return;
      }
      boolean tailMoved = broken || endsBeforeTail;
      left = 0;
      if (tailMoved) {
        throw new ConcurrentModificationException();
      }
      super.forEachRemaining(action);
    }
  }
}
