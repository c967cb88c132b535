package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where an iterator stands, as a value. It holds no iterator and no entry of a map, so it stays
 * true when the collection is loaded, or filled anew with the same elements.
 */
sealed interface Place permits Position, Stale, TablePlace, DequePlace, HeapPlace, CopyPlace {
  /** Gives the loop a new iterator that stands here. It may be called any number of times. */
  void resume(Tracked<?> loop);

  void write(Output out);

  /** This place, with each reference replaced by what a rewind stores for it. */
  default Place translate(UnaryOperator<@Nullable Object> current) {
    return this;
  }

  /** Whether {@link #resume} may go through the whole collection. */
  default boolean walks(Tracked<?> loop) {
    return true;
  }

  /** Reads a whole number that must not be negative. */
  static int readSize(Input in) {
    return in.readIndex(Integer.MAX_VALUE);
  }

  /** Reads all the references that are left. */
  static List<@Nullable Object> readElements(Input in) {
    in.loading().charge(16L * in.refsLeft());
    return Arrays.asList(in.refs(in.refsLeft()));
  }

  static void writeElements(List<?> elements, Output out) {
    elements.forEach(element -> out.ref(element, "an element that the loop has left"));
  }

  static List<@Nullable Object> translateAll(
      List<?> elements, UnaryOperator<@Nullable Object> current) {
    List<@Nullable Object> all = new ArrayList<>(elements);
    all.replaceAll(current);
    return all;
  }
}
