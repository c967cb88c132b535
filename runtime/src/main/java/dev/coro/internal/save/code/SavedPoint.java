package dev.coro.internal.save.code;

import dev.coro.internal.script.Decoder;
import dev.coro.internal.script.Encoder;
import dev.coro.internal.script.Point;
import java.util.List;

/**
 * A point, with the labels of its method that help to find it.
 *
 * @param label the nearest at or above it, or empty
 * @param directlyAbove those with no other wait between them and it, nearest first
 */
record SavedPoint(Point point, String label, List<String> directlyAbove) {
  static SavedPoint read(Decoder in) {
    return new SavedPoint(Point.read(in), in.text(), in.list(Decoder::text));
  }

  void write(Encoder out) {
    point.write(out);
    out.text(label).list(directlyAbove, (name, to) -> to.text(name));
  }
}
