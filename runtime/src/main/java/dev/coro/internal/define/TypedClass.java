package dev.coro.internal.define;

import dev.coro.internal.frame.Contract;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.List;

/**
 * Generates a class with one field, of a type that the host may not access. The host cannot cast to
 * such a type, but it may read a field of it, and a method handle may write one.
 */
public final class TypedClass {
  private TypedClass() {}

  /** Defines the class, and returns a handle that wraps an Object in an instance of it. */
  public static MethodHandle define(Lookup host, long hash, Class<?> held)
      throws ReflectiveOperationException {
    ClassFile file =
        new ClassFile(
            Contract.className(host.lookupClass().getName(), hash), Object.class, List.of());
    MethodType constructor = MethodType.methodType(void.class, held);
    file.field(ClassFile.FINAL, Contract.TYPED_FIELD, held.descriptorString());
    file.constructor(constructor)
        .loadThis()
        .load('L', 1)
        .field(Code.PUTFIELD, Contract.TYPED_FIELD, held.descriptorString())
        .returns('V');
    return host.findConstructor(file.defineBeside(host), constructor)
        .asType(MethodType.genericMethodType(1));
  }
}
