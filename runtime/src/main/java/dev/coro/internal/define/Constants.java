package dev.coro.internal.define;

import java.lang.invoke.MethodType;
import java.util.Objects;

/** Gets objects into static final fields of a generated class, where the JIT can fold them. */
public final class Constants {
  private static final ThreadLocal<Object[]> PENDING = new ThreadLocal<>();

  private Constants() {}

  /** Called by the static initializer of the class that this thread is defining. */
  public static Object[] take() {
    Object[] values = Objects.requireNonNull(PENDING.get());
    PENDING.remove();
    return values;
  }

  /** Leaves values for the class that this thread is about to initialize. */
  static void offer(Object... values) {
    PENDING.set(values);
  }

  /** Declares one field per type, and the static initializer that fills them. */
  static void declare(ClassFile file, Class<?>... types) {
    Code code = file.method(ClassFile.STATIC, "<clinit>", "()V", 0);
    code.invoke(Code.INVOKESTATIC, Constants.class, "take", MethodType.methodType(Object[].class));
    for (int i = 0; i < types.length; i++) {
      String descriptor = types[i].descriptorString();
      file.field(ClassFile.PRIVATE | ClassFile.STATIC | ClassFile.FINAL, "C" + i, descriptor);
      code.op(Code.DUP)
          .pushShort(i)
          .op(Code.AALOAD)
          .cast(types[i])
          .field(Code.PUTSTATIC, "C" + i, descriptor);
    }
    code.returns('V');
  }

  static Code load(Code code, int index, Class<?> type) {
    return code.field(Code.GETSTATIC, "C" + index, type.descriptorString());
  }
}
