package dev.coro.internal.define;

import java.lang.invoke.MethodHandles.Lookup;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Gets objects into static final fields of a generated class, where the JIT can fold them. They are
 * kept by class: before its initializer, the JVM runs those of its interfaces, which may link more.
 */
public final class Constants {
  private static final ClassValue<AtomicReference<Object[]>> VALUES =
      new ClassValue<>() {
        @Override
        protected AtomicReference<Object[]> computeValue(Class<?> generated) {
          return new AtomicReference<>();
        }
      };

  private Constants() {}

  /** Returns the values of a generated class. Its static initializer calls this. */
  public static Object[] of(Class<?> generated) {
    return Objects.requireNonNull(VALUES.get(generated).get());
  }

  /** Initializes a class with these values, unless another thread has given it some already. */
  static void initialize(Lookup access, Class<?> generated, Object... values)
      throws IllegalAccessException {
    VALUES.get(generated).compareAndSet(null, values);
    access.ensureInitialized(generated);
  }

  /** Declares one field per type, and the static initializer that fills them. */
  static void declare(ClassFile file, Class<?>... types) {
    Code code = file.method(ClassFile.STATIC, "<clinit>", "()V", 0).pushClass(file.name());
    code.invoke(
        Code.INVOKESTATIC,
        ClassFile.nameOf(Constants.class),
        "of",
        "(Ljava/lang/Class;)[Ljava/lang/Object;");
    for (int i = 0; i < types.length; i++) {
      String descriptor = types[i].descriptorString();
      file.field(ClassFile.PRIVATE | ClassFile.STATIC | ClassFile.FINAL, "C" + i, descriptor);
      code.op(Code.DUP)
          .pushShort(i)
          .op(Code.AALOAD)
          .cast(descriptor)
          .field(Code.PUTSTATIC, "C" + i, descriptor);
    }
    code.returns('V');
  }

  static Code load(Code code, int index, Class<?> type) {
    return code.field(Code.GETSTATIC, "C" + index, type.descriptorString());
  }
}
