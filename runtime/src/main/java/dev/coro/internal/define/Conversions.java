package dev.coro.internal.define;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodType;

/** Writes the conversions that {@link LambdaMetafactory} allows for arguments and results. */
final class Conversions {
  /** The opcodes that widen an int, long or float (row) to a long, float or double (column). */
  private static final int[][] WIDEN = {{0, 133, 134, 135}, {0, 0, 137, 138}, {0, 0, 0, 141}};

  private Conversions() {}

  /** Converts the value on top of the stack. */
  static void convert(Code code, Class<?> from, Class<?> to) {
    if (from == to) {
      return;
    }
    if (to == void.class) {
      code.op(Code.size(Code.letter(from)) == 2 ? Code.POP2 : Code.POP);
    } else if (from.isPrimitive() && to.isPrimitive()) {
      int kind = Code.kind(Code.letter(from));
      if (kind < Code.kind(Code.letter(to))) {
        code.op(WIDEN[kind][Code.kind(Code.letter(to))]);
      }
    } else if (from.isPrimitive()) {
      Class<?> wrapper = MethodType.methodType(from).wrap().returnType();
      code.invoke(Code.INVOKESTATIC, wrapper, "valueOf", MethodType.methodType(wrapper, from));
    } else if (to.isPrimitive()) {
      unbox(code, from, to);
    } else {
      code.cast(to);
    }
  }

  private static void unbox(Code code, Class<?> from, Class<?> to) {
    Class<?> primitive = MethodType.methodType(from).unwrap().returnType();
    Class<?> wrapper = from;
    if (!primitive.isPrimitive()) {
      primitive = to;
      wrapper =
          to == boolean.class ? Boolean.class : to == char.class ? Character.class : Number.class;
      code.cast(wrapper);
    }
    code.invoke(
        Code.INVOKEVIRTUAL,
        wrapper,
        primitive.getName() + "Value",
        MethodType.methodType(primitive));
    convert(code, primitive, to);
  }
}
