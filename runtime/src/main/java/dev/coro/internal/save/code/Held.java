package dev.coro.internal.save.code;

import dev.coro.internal.script.Decoder;
import dev.coro.internal.script.Encoder;
import dev.coro.internal.script.Value;
import java.util.List;

/**
 * What the calls at one point hold.
 *
 * @param needed how many of the values, from the first on, are read later. The others are locals
 *     that a patch may begin to read.
 */
record Held(List<Value> values, int needed) {
  static Held read(Decoder in) {
    return new Held(in.list(Value::read), in.count());
  }

  void write(Encoder out) {
    out.list(values, Value::write).number(needed);
  }

  /** Returns the index of the value with a name, or -1. */
  int indexOf(String name) {
    for (int i = 0; i < values.size(); i++) {
      if (!name.isEmpty() && values.get(i).name().equals(name)) {
        return i;
      }
    }
    return -1;
  }
}
