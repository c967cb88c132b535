package dev.coro.internal.define;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.MethodNames;
import dev.coro.internal.frame.ResultFrame;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Generates the class of a lambda or method reference: what {@link LambdaMetafactory} would make,
 * with a twin beside each method. It is a hidden nestmate of its host.
 */
public final class FunctionClass {
  /** Frameworks know a lambda by the {@code $$Lambda$} in the name of its class. */
  private static final String SUFFIX = "$$Lambda" + Contract.CLASS_INFIX;

  private final Class<?> host;
  private final FunctionShape shape;
  private final ClassFile file;
  private final boolean hasTwin;

  /** Whether the target is a private method of the host, which can be called with no handle. */
  private final boolean direct;

  private FunctionClass(Class<?> host, FunctionShape shape, boolean hasTwin) {
    this.host = host;
    this.shape = shape;
    this.hasTwin = hasTwin;
    this.direct = isDirect(host, shape);
    this.file = new ClassFile(host.getName() + SUFFIX, shape.superclass(), shape.interfaces());
  }

  /** Returns whether a class is one that this has generated. */
  public static boolean isOne(Class<?> type) {
    return type.isHidden() && type.getName().contains(SUFFIX);
  }

  /** Returns whether the function object will call its target, and the twin, by name. */
  public static boolean isDirect(Class<?> host, FunctionShape shape) {
    return shape.targetInfo().getDeclaringClass() == host
        && Modifier.isPrivate(shape.targetInfo().getModifiers());
  }

  /**
   * Defines the class and returns its constructor, with the type of the site.
   *
   * @param twin calls the target's twin; null if there is none
   */
  public static MethodHandle define(Lookup host, FunctionShape shape, @Nullable MethodHandle twin)
      throws ReflectiveOperationException {
    FunctionClass writer = new FunctionClass(host.lookupClass(), shape, twin != null);
    Lookup defined =
        host.defineHiddenClass(
            writer.write(), false, Lookup.ClassOption.NESTMATE, Lookup.ClassOption.STRONG);
    // As with a plain lambda, this initializes the interfaces that have default methods.
    Constants.initialize(
        defined, defined.lookupClass(), shape.target(), twin == null ? shape.target() : twin);
    return defined
        .findConstructor(defined.lookupClass(), shape.factory().changeReturnType(void.class))
        .asType(shape.factory());
  }

  private byte[] write() {
    if (!direct) {
      Constants.declare(file, MethodHandle.class, MethodHandle.class);
    }
    Code constructor =
        file.method(0, "<init>", shape.factory().changeReturnType(void.class), 0).loadThis();
    MethodType inherited = MethodType.methodType(void.class);
    if (shape.superclass() != Object.class) {
      constructor.pushString(MethodNames.readable(shape.targetInfo().getName()));
      inherited = inherited.appendParameterTypes(String.class);
    }
    constructor.invoke(Code.INVOKESPECIAL, shape.superclass(), "<init>", inherited);
    int slot = 1;
    for (int i = 0; i < shape.factory().parameterCount(); i++) {
      Class<?> type = shape.factory().parameterType(i);
      file.field(ClassFile.PRIVATE | ClassFile.FINAL, field(i), type.descriptorString());
      constructor
          .loadThis()
          .load(Code.letter(type), slot)
          .field(Code.PUTFIELD, field(i), type.descriptorString());
      slot += Code.size(Code.letter(type));
    }
    constructor.returns('V');

    for (MethodType method : shape.methods()) {
      writeMethod(file.method(ClassFile.PUBLIC, shape.name(), method, 0), method, false);
      writeMethod(
          file.method(ClassFile.PUBLIC, shape.name(), Contract.twinType(method), 2),
          method,
          hasTwin);
    }
    if (shape.serializable()) {
      writeReplacement();
    }
    return file.toBytes();
  }

  // R apply(A a, Carrier carrier, Frame frame, int depth) {
  //   T result = target(captured..., (X) a, carrier, null, depth);
  //   if (carrier.request != 0) {           // only if T is not like R
  //     ResultFrame.push(carrier, T, R);
  //     return 0;
  //   }
  //   return (R) result;
  // }
  private void writeMethod(Code code, MethodType method, boolean twin) {
    MethodType target = shape.target().type();
    if (!direct) {
      Constants.load(code, twin ? 1 : 0, MethodHandle.class);
    }
    int captured = shape.factory().parameterCount();
    for (int i = 0; i < captured; i++) {
      Conversions.convert(code, loadCaptured(code, i), target.parameterType(i));
    }
    int slot = 1;
    for (int i = 0; i < method.parameterCount(); i++) {
      Class<?> type = method.parameterType(i);
      Conversions.convert(
          code.load(Code.letter(type), slot), type, shape.instantiated().parameterType(i));
      Conversions.convert(
          code, shape.instantiated().parameterType(i), target.parameterType(captured + i));
      slot += Code.size(Code.letter(type));
    }
    if (twin) {
      code.load('L', slot).op(Code.ACONST_NULL).load('I', slot + 2);
    }
    invokeTarget(code.reserve(target), twin);
    char from = Code.letter(target.returnType());
    char to = Code.letter(method.returnType());
    if (twin && to != 'V' && from != to) {
      // The result waits in a local on the path that falls through: a jump needs an empty stack.
      code.store(from, slot + 3)
          .load('L', slot)
          .field(Code.GETFIELD, ClassFile.nameOf(Carrier.class), "request", "I");
      int suspended = code.jump(Code.IFNE);
      Conversions.convert(code.load(from, slot + 3), target.returnType(), method.returnType());
      code.returns(to).land(suspended).load('L', slot).pushShort(from).pushShort(to);
      code.invoke(
          Code.INVOKESTATIC,
          ResultFrame.class,
          "push",
          MethodType.methodType(void.class, Carrier.class, char.class, char.class));
      code.zero(to).returns(to);
    } else {
      Conversions.convert(code, target.returnType(), method.returnType());
      code.returns(to);
    }
  }

  private void invokeTarget(Code code, boolean twin) {
    MethodHandleInfo info = shape.targetInfo();
    MethodType original = direct ? info.getMethodType() : shape.target().type();
    MethodType type = twin ? Contract.twinType(original) : original;
    if (direct) {
      code.invoke(
          Modifier.isStatic(info.getModifiers()) ? Code.INVOKESTATIC : Code.INVOKEVIRTUAL,
          host,
          info.getName(),
          type);
    } else {
      code.invoke(Code.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", type);
    }
  }

  // private Object writeReplace() { return new SerializedLambda(...); }
  private void writeReplacement() {
    MethodHandleInfo info = shape.targetInfo();
    Code code =
        file.method(ClassFile.PRIVATE, "writeReplace", MethodType.methodType(Object.class), 0);
    MethodType constructor =
        MethodType.methodType(
            void.class,
            Class.class,
            String.class,
            String.class,
            String.class,
            int.class,
            String.class,
            String.class,
            String.class,
            String.class,
            Object[].class);
    code.reserve(constructor)
        .type(Code.NEW, ClassFile.nameOf(SerializedLambda.class))
        .op(Code.DUP)
        .pushClass(ClassFile.nameOf(host))
        .pushString(ClassFile.nameOf(shape.factory().returnType()))
        .pushString(shape.name())
        .pushString(shape.methods().get(0).toMethodDescriptorString())
        .pushShort(info.getReferenceKind())
        .pushString(ClassFile.nameOf(info.getDeclaringClass()))
        .pushString(info.getName())
        .pushString(info.getMethodType().toMethodDescriptorString())
        .pushString(shape.instantiated().toMethodDescriptorString())
        .pushShort(shape.factory().parameterCount())
        .type(Code.ANEWARRAY, ClassFile.nameOf(Object.class));
    for (int i = 0; i < shape.factory().parameterCount(); i++) {
      Conversions.convert(code, loadCaptured(code.op(Code.DUP).pushShort(i), i), Object.class);
      code.op(Code.AASTORE);
    }
    code.invoke(Code.INVOKESPECIAL, SerializedLambda.class, "<init>", constructor).returns('L');
  }

  private Class<?> loadCaptured(Code code, int index) {
    Class<?> type = shape.factory().parameterType(index);
    code.loadThis().field(Code.GETFIELD, field(index), type.descriptorString());
    return type;
  }

  private static String field(int index) {
    return "arg$" + (index + 1);
  }
}
