package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.place.TablePlace.Role;
import java.util.List;

/** The numbers that stand for some constants in a file: their indexes here, which never change. */
record Numbering<E>(List<E> constants) {
  static final Numbering<Move> MOVES =
      new Numbering<>(List.of(Move.NONE, Move.NEXT, Move.PREVIOUS));
  static final Numbering<Opening> OPENINGS =
      new Numbering<>(List.of(Opening.FORWARD, Opening.DESCENDING, Opening.LIST, Opening.LIVE));
  static final Numbering<Role> ROLES =
      new Numbering<>(List.of(Role.ELEMENTS, Role.ENTRIES, Role.VALUES));
  static final Numbering<Shape> SHAPES =
      new Numbering<>(
          List.of(
              Shape.LIST,
              Shape.LINKED_LIST,
              Shape.TREE,
              Shape.LINKED_TABLE,
              Shape.TABLE,
              Shape.TOLERANT_TABLE,
              Shape.HEAP,
              Shape.DEQUE,
              Shape.COPY));

  void write(E constant, Output out) {
    out.writeInt(constants.indexOf(constant));
  }

  E read(Input in) {
    return constants.get(in.readIndex(constants.size()));
  }
}
