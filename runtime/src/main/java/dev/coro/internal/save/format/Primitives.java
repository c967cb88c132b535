package dev.coro.internal.save.format;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Primitives as 64 bits, so that one path carries all eight types. A boolean is 0 or 1, a float or
 * a double is its raw bits, and any other is its value. A type is named by its descriptor.
 */
public final class Primitives {
  public static final String DESCRIPTORS = "ZBCSIJFD";

  /** Stands in place of a descriptor for every type that is not primitive. */
  public static final char REFERENCE = 'L';

  private Primitives() {}

  public static char typeOf(Class<?> type) {
    return type.isPrimitive() ? type.descriptorString().charAt(0) : REFERENCE;
  }

  /** The descriptor of the primitive in a box of this class, or {@link #REFERENCE}. */
  public static char boxedBy(Class<?> type) {
    if (type == Integer.class) {
      return 'I';
    }
    if (type == Long.class) {
      return 'J';
    }
    if (type == Double.class) {
      return 'D';
    }
    if (type == Float.class) {
      return 'F';
    }
    if (type == Boolean.class) {
      return 'Z';
    }
    if (type == Character.class) {
      return 'C';
    }
    if (type == Short.class) {
      return 'S';
    }
    return type == Byte.class ? 'B' : REFERENCE;
  }

  /** Whether objects of this class are saved without identity: strings and boxes. */
  public static boolean isValue(Class<?> type) {
    return type == String.class || boxedBy(type) != REFERENCE;
  }

  /** Whether Java widens the one type to the other with no cast. */
  public static boolean widens(char from, char to) {
    String order = from == 'C' ? "CIJFD" : "BSIJFD";
    return order.indexOf(from) >= 0 && order.indexOf(from) < order.indexOf(to);
  }

  public static long unbox(char type, Object box) {
    return switch (type) {
      case 'Z' -> (Boolean) box ? 1 : 0;
      case 'C' -> (Character) box;
      case 'F' -> Float.floatToRawIntBits((Float) box);
      case 'D' -> Double.doubleToRawLongBits((Double) box);
      default -> ((Number) box).longValue();
    };
  }

  public static Object box(char type, long bits) {
    return switch (type) {
      case 'Z' -> Boolean.valueOf(bits != 0);
      case 'B' -> Byte.valueOf((byte) bits);
      case 'C' -> Character.valueOf((char) bits);
      case 'S' -> Short.valueOf((short) bits);
      case 'I' -> Integer.valueOf((int) bits);
      case 'F' -> Float.valueOf(Float.intBitsToFloat((int) bits));
      case 'D' -> Double.valueOf(Double.longBitsToDouble(bits));
      default -> Long.valueOf(bits);
    };
  }

  public static long get(Field field, char type, @Nullable Object owner)
      throws IllegalAccessException {
    return switch (type) {
      case 'I' -> field.getInt(owner);
      case 'Z' -> field.getBoolean(owner) ? 1 : 0;
      case 'F' -> Float.floatToRawIntBits(field.getFloat(owner));
      case 'D' -> Double.doubleToRawLongBits(field.getDouble(owner));
      default -> field.getLong(owner);
    };
  }

  /** Sets a field of this type, or of one that it widens to. */
  public static void set(Field field, char type, @Nullable Object owner, long bits)
      throws IllegalAccessException {
    switch (type) {
      case 'Z' -> field.setBoolean(owner, bits != 0);
      case 'B' -> field.setByte(owner, (byte) bits);
      case 'C' -> field.setChar(owner, (char) bits);
      case 'S' -> field.setShort(owner, (short) bits);
      case 'I' -> field.setInt(owner, (int) bits);
      case 'F' -> field.setFloat(owner, Float.intBitsToFloat((int) bits));
      case 'D' -> field.setDouble(owner, Double.longBitsToDouble(bits));
      default -> field.setLong(owner, bits);
    }
  }
}
