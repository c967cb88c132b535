package dev.coro.internal.define;

import java.lang.invoke.LambdaMetafactory;
import java.util.List;

/** Writes the conversions that {@link LambdaMetafactory} allows for arguments and results. */
final class Conversions {
  /** The opcodes that widen an int, long or float (row) to a long, float or double (column). */
  private static final int[][] WIDEN = {{0, 133, 134, 135}, {0, 0, 137, 138}, {0, 0, 0, 141}};

  private static final String PRIMITIVES = "ZCBSIJFD";
  private static final List<String> NAMES =
      List.of("boolean", "char", "byte", "short", "int", "long", "float", "double");
  private static final List<String> WRAPPERS =
      List.of(
          "Ljava/lang/Boolean;",
          "Ljava/lang/Character;",
          "Ljava/lang/Byte;",
          "Ljava/lang/Short;",
          "Ljava/lang/Integer;",
          "Ljava/lang/Long;",
          "Ljava/lang/Float;",
          "Ljava/lang/Double;");

  private Conversions() {}

  /** Converts the value on top of the stack. The types are descriptors. */
  static void convert(Code code, String from, String to) {
    if (from.equals(to)) {
      return;
    }
    char source = Descriptors.letter(from);
    char target = Descriptors.letter(to);
    if (target == 'V') {
      code.op(Code.size(source) == 2 ? Code.POP2 : Code.POP);
    } else if (source != 'L' && target != 'L') {
      if (Code.kind(source) < Code.kind(target)) {
        code.op(WIDEN[Code.kind(source)][Code.kind(target)]);
      }
    } else if (source != 'L') {
      String wrapper = wrapperOf(from);
      code.invoke(
          Code.INVOKESTATIC, Descriptors.nameOf(wrapper), "valueOf", "(" + from + ")" + wrapper);
    } else if (target != 'L') {
      unbox(code, from, to);
    } else {
      code.cast(to);
    }
  }

  static String wrapperOf(String primitive) {
    return WRAPPERS.get(PRIMITIVES.indexOf(primitive));
  }

  private static void unbox(Code code, String from, String to) {
    int index = WRAPPERS.indexOf(from);
    String wrapper = from;
    if (index < 0) {
      index = PRIMITIVES.indexOf(to);
      wrapper = to.equals("Z") || to.equals("C") ? wrapperOf(to) : "Ljava/lang/Number;";
      code.cast(wrapper);
    }
    String primitive = PRIMITIVES.substring(index, index + 1);
    code.invoke(
        Code.INVOKEVIRTUAL,
        Descriptors.nameOf(wrapper),
        NAMES.get(index) + "Value",
        "()" + primitive);
    convert(code, primitive, to);
  }
}
