package dev.coro.internal.script;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A value of a twin, and the points that have it, by their order in the code.
 *
 * @param field its index in the frame, or {@link #ALWAYS_NULL}
 * @param initializer empty unless that is a constant: "N" for null, "S" and a string, or the letter
 *     of a primitive's storage and its bits in decimal
 * @param kept the points at which the frame has it
 * @param needed those of them after which it is read
 */
public record Local(Value value, int field, String initializer, BitSet kept, BitSet needed) {
  /** In place of a field: the verifier knows it to be null, so the frame need not hold it. */
  public static final int ALWAYS_NULL = -1;

  /** Returns the text for an initializer that is null, a string or a boxed constant. */
  public static String initializerOf(@Nullable Object constant) {
    if (constant instanceof Integer value) {
      return "I" + value;
    } else if (constant instanceof Long value) {
      return "J" + value;
    } else if (constant instanceof Float value) {
      return "F" + Float.floatToRawIntBits(value);
    } else if (constant instanceof Double value) {
      return "D" + Double.doubleToRawLongBits(value);
    }
    return constant == null ? "N" : "S" + constant;
  }

  /** Returns the value of an initializer that is not empty. */
  public @Nullable Object initialValue() {
    String text = initializer.substring(1);
    return switch (initializer.charAt(0)) {
      case 'I' -> Integer.valueOf(text);
      case 'J' -> Long.valueOf(text);
      case 'F' -> Float.intBitsToFloat(Integer.parseInt(text));
      case 'D' -> Double.longBitsToDouble(Long.parseLong(text));
      case 'S' -> text.intern();
      default -> null;
    };
  }

  static Local read(Decoder in) {
    return new Local(Value.read(in), in.number(), in.text(), in.bits(), in.bits());
  }

  void write(Encoder out) {
    value.write(out);
    out.number(field).text(initializer).bits(kept).bits(needed);
  }
}
