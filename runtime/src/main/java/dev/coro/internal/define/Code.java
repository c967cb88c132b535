package dev.coro.internal.define;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;

/**
 * The code of one method. It may only jump forward, to a place where the stack is empty and the
 * locals are the parameters, so that all its stack map frames are the same.
 */
final class Code {
  static final int ACONST_NULL = 1;
  static final int AALOAD = 50;
  static final int AASTORE = 83;
  static final int POP = 87;
  static final int POP2 = 88;
  static final int DUP = 89;
  static final int IFEQ = 153;
  static final int IFNE = 154;
  static final int IF_ICMPEQ = 159;
  static final int IF_ICMPNE = 160;
  static final int IF_ACMPEQ = 165;
  static final int GETSTATIC = 178;
  static final int PUTSTATIC = 179;
  static final int GETFIELD = 180;
  static final int PUTFIELD = 181;
  static final int INVOKEVIRTUAL = 182;
  static final int INVOKESPECIAL = 183;
  static final int INVOKESTATIC = 184;
  static final int NEW = 187;
  static final int ANEWARRAY = 189;
  static final int CHECKCAST = 192;
  static final int IFNONNULL = 199;

  /** The kinds of value, in the order in which the JVM numbers their loads, stores and returns. */
  private static final String KINDS = "IJFDL";

  private final ClassFile owner;
  private final Bytes header;
  private final int locals;
  private final Bytes code = new Bytes();
  private final List<Integer> targets = new ArrayList<>();
  private int stack = 16;

  /** Where the one exception handler begins, and the constant of the class it catches, or 0. */
  private int handler;

  private int caught;

  Code(ClassFile owner, int access, int name, int descriptor, int locals) {
    this.owner = owner;
    this.header = new Bytes().u2(access).u2(name).u2(descriptor);
    this.locals = locals;
  }

  /** Returns 0 to 4 for int (and less), long, float, double and reference. */
  static int kind(char letter) {
    return Math.max(0, KINDS.indexOf(letter));
  }

  static int size(char letter) {
    return letter == 'J' || letter == 'D' ? 2 : 1;
  }

  /** Makes room on the stack for the arguments of a call of this type. */
  Code reserve(String call) {
    stack += 2 * Descriptors.parameters(call).size();
    return this;
  }

  Code op(int opcode) {
    code.u1(opcode);
    return this;
  }

  Code loadThis() {
    return load('L', 0);
  }

  Code load(char letter, int slot) {
    return local(21 + kind(letter), slot);
  }

  Code store(char letter, int slot) {
    return local(54 + kind(letter), slot);
  }

  private Code local(int opcode, int slot) {
    if (slot < 256) {
      code.u1(opcode).u1(slot);
    } else {
      code.u1(196).u1(opcode).u2(slot); // wide
    }
    return this;
  }

  Code zero(char letter) {
    return op(new int[] {3, 9, 11, 14, ACONST_NULL}[kind(letter)]);
  }

  Code returns(char letter) {
    return op(letter == 'V' ? 177 : 172 + kind(letter));
  }

  Code pushShort(int value) {
    code.u1(17).u2(value);
    return this;
  }

  Code pushLong(long value) {
    code.u1(20).u2(owner.number(value));
    return this;
  }

  Code pushString(String text) {
    code.u1(19).u2(owner.string(text));
    return this;
  }

  Code pushClass(String internalName) {
    code.u1(19).u2(owner.type(internalName));
    return this;
  }

  Code type(int opcode, String internalName) {
    code.u1(opcode).u2(owner.type(internalName));
    return this;
  }

  Code cast(String descriptor) {
    return descriptor.equals(Descriptors.OBJECT)
        ? this
        : type(CHECKCAST, Descriptors.nameOf(descriptor));
  }

  /** Reads or writes a field of the class that is being written. */
  Code field(int opcode, String name, String descriptor) {
    return field(opcode, owner.name(), name, descriptor);
  }

  Code field(int opcode, String holder, String name, String descriptor) {
    code.u1(opcode).u2(owner.member(9, holder, name, descriptor));
    return this;
  }

  Code invoke(int opcode, String holder, String name, String descriptor) {
    return invoke(opcode, holder, name, descriptor, false);
  }

  Code invoke(int opcode, Class<?> holder, String name, MethodType type) {
    return invoke(
        opcode,
        ClassFile.nameOf(holder),
        name,
        type.toMethodDescriptorString(),
        holder.isInterface());
  }

  Code invoke(int opcode, String holder, String name, String descriptor, boolean onInterface) {
    int method = owner.member(onInterface ? 11 : 10, holder, name, descriptor);
    if (onInterface && opcode != INVOKESTATIC && opcode != INVOKESPECIAL) {
      int slots = 1;
      for (String parameter : Descriptors.parameters(descriptor)) {
        slots += size(Descriptors.letter(parameter));
      }
      code.u1(185).u2(method).u1(slots).u1(0); // invokeinterface
    } else {
      code.u1(opcode).u2(method);
    }
    return this;
  }

  Code invoke(Callee.Site site, String name, String descriptor) {
    code.u1(186).u2(owner.dynamic(site, name, descriptor)).u2(0); // invokedynamic
    return this;
  }

  /** Writes a jump, and returns it for {@link #land}. */
  int jump(int opcode) {
    code.u1(opcode).u2(0);
    return code.size() - 3;
  }

  /** Makes a jump lead here. */
  Code land(int jump) {
    code.setU2(jump + 1, code.size() - jump);
    if (!targets.contains(code.size())) {
      targets.add(code.size());
    }
    return this;
  }

  /** Begins a handler for all the code so far. No jump may follow. */
  Code catching(String internalName) {
    handler = code.size();
    caught = owner.type(internalName);
    return this;
  }

  void writeTo(Bytes out) {
    Bytes attribute = new Bytes().u2(stack).u2(locals).u4(code.size()).append(code);
    Bytes frames = new Bytes().u2(targets.size() + (caught == 0 ? 0 : 1));
    int previous = -1;
    for (int target : targets) {
      frames.u1(251).u2(target - previous - 1); // same_frame_extended
      previous = target;
    }
    if (caught == 0) {
      attribute.u2(0);
    } else {
      attribute.u2(1).u2(0).u2(handler).u2(handler).u2(caught);
      frames.u1(247).u2(handler - previous - 1).u1(7).u2(caught); // and one object on the stack
    }
    attribute.u2(1).u2(owner.utf8("StackMapTable")).u4(frames.size()).append(frames);
    out.append(header).u2(1).u2(owner.utf8("Code")).u4(attribute.size()).append(attribute);
  }
}
