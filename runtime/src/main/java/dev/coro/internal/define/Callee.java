package dev.coro.internal.define;

import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a generated class calls a method: by name, or at run time through a handle or a site.
 *
 * @param opcode of the instruction
 * @param padded whether the last parameter only tells the method from others, and gets null
 * @param constant the index of the handle among the class's {@link Constants}, or -1
 * @param site what links it, if it is an {@code invokedynamic}
 */
public record Callee(
    int opcode,
    String owner,
    String name,
    String descriptor,
    boolean onInterface,
    boolean padded,
    int constant,
    @Nullable Site site) {

  /** A bootstrap method, and its static arguments: numbers, classes and method types. */
  public record Site(Class<?> holder, String bootstrap, List<Object> arguments) {}

  public static Callee byName(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    return new Callee(opcode, owner, name, descriptor, onInterface, false, -1, null);
  }

  static Callee through(MethodHandle handle, int constant) {
    return new Callee(
        Code.INVOKEVIRTUAL,
        ClassFile.nameOf(MethodHandle.class),
        "invokeExact",
        handle.type().toMethodDescriptorString(),
        false,
        false,
        constant,
        null);
  }

  /** Returns the same call, of a method that has its owner as a last parameter. */
  public Callee pad() {
    int end = descriptor.lastIndexOf(')');
    String longer = descriptor.substring(0, end) + "L" + owner + ";" + descriptor.substring(end);
    return new Callee(opcode, owner, name, longer, onInterface, true, constant, site);
  }

  Callee linkedBy(Site linker) {
    return new Callee(opcode, owner, name, descriptor, onInterface, padded, constant, linker);
  }

  /** Returns the types of the receiver, if there is one, and of the arguments. */
  public List<String> operands() {
    List<String> operands = Descriptors.parameters(descriptor);
    if (padded) {
      operands.remove(operands.size() - 1);
    }
    if (opcode != Code.INVOKESTATIC && constant < 0) {
      operands.add(0, owner.startsWith("[") ? owner : "L" + owner + ";");
    }
    return operands;
  }

  String result() {
    return Descriptors.result(descriptor);
  }

  /** Writes what comes before the operands. */
  void begin(Code code) {
    code.reserve(descriptor);
    if (constant >= 0) {
      Constants.load(code, constant, MethodHandle.class);
    }
  }

  /** Writes what comes after them. */
  void call(Code code) {
    if (padded) {
      code.op(Code.ACONST_NULL);
    }
    if (site == null) {
      code.invoke(opcode, owner, name, descriptor, onInterface);
    } else {
      code.invoke(site, name, "(" + String.join("", operands()) + ")" + result());
    }
  }
}
