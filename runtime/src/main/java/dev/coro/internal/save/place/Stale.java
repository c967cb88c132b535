package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;

/**
 * The place of an iterator that fails fast, after another has changed its collection.
 *
 * @param more what {@code hasNext} said, which only some shapes keep to
 */
record Stale(Shape shape, int passed, Move move, boolean more) implements Place {
  static Stale read(Input in) {
    Shape shape = Numbering.SHAPES.read(in);
    return new Stale(shape, Place.readSize(in), Numbering.MOVES.read(in), in.readBoolean());
  }

  @Override
  public void write(Output out) {
    Numbering.SHAPES.write(shape, out);
    out.writeInt(passed);
    Numbering.MOVES.write(move, out);
    out.writeBoolean(more);
  }

  @Override
  public void resume(Tracked<?> loop) {
    loop.resume(new StaleIterator(loop, this), passed, move, null);
  }

  @Override
  public boolean walks(Tracked<?> loop) {
    return false;
  }
}
