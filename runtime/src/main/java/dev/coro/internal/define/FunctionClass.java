package dev.coro.internal.define;

import static dev.coro.internal.define.Descriptors.letter;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Receivers;
import dev.coro.internal.frame.ResultFrame;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Generates the class of a lambda or method reference: what {@link LambdaMetafactory} would make,
 * with a twin beside each method.
 */
public final class FunctionClass {
  /** Frameworks know a lambda by the {@code $$Lambda$} in the name of its class. */
  public static final String SUFFIX = "$$Lambda" + Contract.CLASS_INFIX;

  private static final String SERIALIZED = "java/lang/invoke/SerializedLambda";
  private static final String TEXT = "Ljava/lang/String;";

  /**
   * What a function object calls.
   *
   * @param twin null if the target has none
   * @param ownTwin if not null, is called in place of that for a receiver of just the host's class
   */
  public record Callees(Callee original, @Nullable Callee twin, @Nullable Callee ownTwin) {}

  private final FunctionShape shape;
  private final List<String> captured;
  private final ClassFile file;

  private FunctionClass(String name, FunctionShape shape) {
    this.shape = shape;
    this.captured = Descriptors.parameters(shape.factory());
    this.file = new ClassFile(name, shape.superclass(), shape.interfaces());
  }

  /** Returns whether a class is one that this has generated at run time. */
  public static boolean isOne(Class<?> type) {
    return type.isHidden() && type.getName().contains(SUFFIX);
  }

  /**
   * Returns a class file for the linker. Its constructor takes the captured values.
   *
   * @param title the name of a coroutine that runs it
   */
  public static byte[] generate(String name, FunctionShape shape, String title, Callees callees) {
    return write(name, shape, title, callees).toBytes();
  }

  static ClassFile write(String name, FunctionShape shape, String title, Callees callees) {
    FunctionClass writer = new FunctionClass(name, shape);
    writer.writeConstructor(title);
    for (String method : shape.methods()) {
      writer.writeCall(writer.declare(method), method, callees.original(), false);
      writer.writeTwin(method, callees);
    }
    if (shape.serializable()) {
      writer.writeReplacement();
    }
    return writer.file;
  }

  private void writeConstructor(String title) {
    String type = Descriptors.withResult(shape.factory(), "V");
    Code code = file.method(0, "<init>", type, 1 + 2 * captured.size()).loadThis();
    MethodType inherited = MethodType.methodType(void.class);
    if (shape.superclass() != Object.class) {
      code.pushString(title);
      inherited = inherited.appendParameterTypes(String.class);
    }
    code.invoke(Code.INVOKESPECIAL, shape.superclass(), "<init>", inherited);
    int slot = 1;
    for (int i = 0; i < captured.size(); i++) {
      String held = captured.get(i);
      file.field(ClassFile.PRIVATE | ClassFile.FINAL, field(i), held);
      code.loadThis().load(letter(held), slot).field(Code.PUTFIELD, field(i), held);
      slot += Code.size(letter(held));
    }
    code.returns('V');
  }

  private Code declare(String method) {
    int locals = 6 + 2 * Descriptors.parameters(method).size();
    return file.method(ClassFile.PUBLIC, shape.name(), method, locals);
  }

  private void writeTwin(String method, Callees callees) {
    Code code = declare(Descriptors.twin(method));
    Callee ownTwin = callees.ownTwin();
    if (ownTwin != null) {
      if (captured.isEmpty()) {
        code.load('L', 1);
      } else {
        loadCaptured(code, 0);
      }
      MethodType test = MethodType.methodType(boolean.class, Object.class, Class.class);
      code.pushClass(shape.host()).invoke(Code.INVOKESTATIC, Receivers.class, "isExactly", test);
      int other = code.jump(Code.IFEQ);
      writeCall(code, method, ownTwin, true);
      code.land(other);
    }
    Callee twin = callees.twin();
    writeCall(code, method, twin == null ? callees.original() : twin, twin != null);
  }

  // R apply(A a, Carrier carrier, Frame frame, int depth) {
  //   T result = target(captured..., (X) a, carrier, null, depth);
  //   if (carrier.request != 0) {           // only if T is not like R
  //     ResultFrame.push(carrier, T, R);
  //     return 0;
  //   }
  //   return (R) result;
  // }
  private void writeCall(Code code, String method, Callee target, boolean twin) {
    List<String> parameters = Descriptors.parameters(method);
    List<String> instantiated = Descriptors.parameters(shape.instantiated());
    List<String> operands = target.operands();
    target.begin(code);
    for (int i = 0; i < captured.size(); i++) {
      Conversions.convert(code, loadCaptured(code, i), operands.get(i));
    }
    int slot = 1;
    for (int i = 0; i < parameters.size(); i++) {
      String type = parameters.get(i);
      Conversions.convert(code.load(letter(type), slot), type, instantiated.get(i));
      Conversions.convert(code, instantiated.get(i), operands.get(captured.size() + i));
      slot += Code.size(letter(type));
    }
    if (twin) {
      code.load('L', slot).op(Code.ACONST_NULL).load('I', slot + 2);
    }
    target.call(code);
    String result = Descriptors.result(method);
    char from = letter(target.result());
    char to = letter(result);
    if (twin && to != 'V' && from != to) {
      // The result waits in a local on the path that falls through: a jump needs an empty stack.
      code.store(from, slot + 3)
          .load('L', slot)
          .field(Code.GETFIELD, ClassFile.nameOf(Carrier.class), "request", "I");
      int suspended = code.jump(Code.IFNE);
      Conversions.convert(code.load(from, slot + 3), target.result(), result);
      code.returns(to).land(suspended).load('L', slot).pushShort(from).pushShort(to);
      code.invoke(
          Code.INVOKESTATIC,
          ResultFrame.class,
          "push",
          MethodType.methodType(void.class, Carrier.class, char.class, char.class));
      code.zero(to).returns(to);
    } else {
      Conversions.convert(code, target.result(), result);
      code.returns(to);
    }
  }

  // private Object writeReplace() { return new SerializedLambda(...); }
  private void writeReplacement() {
    FunctionShape.Target target = shape.target();
    String constructor =
        "(Ljava/lang/Class;" + TEXT.repeat(3) + "I" + TEXT.repeat(4) + "[Ljava/lang/Object;)V";
    Code code = file.method(ClassFile.PRIVATE, "writeReplace", "()" + Descriptors.OBJECT, 1);
    code.reserve(constructor)
        .type(Code.NEW, SERIALIZED)
        .op(Code.DUP)
        .pushClass(shape.host())
        .pushString(shape.interfaces().get(0))
        .pushString(shape.name())
        .pushString(shape.methods().get(0))
        .pushShort(target.kind())
        .pushString(target.owner())
        .pushString(target.name())
        .pushString(target.descriptor())
        .pushString(shape.instantiated())
        .pushShort(captured.size())
        .type(Code.ANEWARRAY, ClassFile.nameOf(Object.class));
    for (int i = 0; i < captured.size(); i++) {
      String type = loadCaptured(code.op(Code.DUP).pushShort(i), i);
      Conversions.convert(code, type, Descriptors.OBJECT);
      code.op(Code.AASTORE);
    }
    code.invoke(Code.INVOKESPECIAL, SERIALIZED, "<init>", constructor).returns('L');
  }

  private String loadCaptured(Code code, int index) {
    code.loadThis().field(Code.GETFIELD, field(index), captured.get(index));
    return captured.get(index);
  }

  private static String field(int index) {
    return "arg$" + (index + 1);
  }
}
