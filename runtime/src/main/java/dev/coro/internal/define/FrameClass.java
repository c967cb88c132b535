package dev.coro.internal.define;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.FrameLayout.Variable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;

/** Generates the frame class of one twin, beside its host, so that the twin can name it. */
public final class FrameClass {
  /** A frame class's method {@code enter}, and the layout that its frames have. */
  public record Defined(MethodHandle enter, FrameLayout layout) {}

  /** The type of {@code enter}, which a twin calls to save itself: (pc, carrier, frame or null). */
  private static final MethodType ENTER =
      MethodType.methodType(Frame.class, int.class, Carrier.class, Frame.class);

  private static final String[] GIVE = {
    "giveInt", "giveLong", "giveFloat", "giveDouble", "giveObject"
  };
  private static final String[] GIVE_TYPES = {
    "(I)V", "(J)V", "(F)V", "(D)V", "(Ljava/lang/Object;)V"
  };

  // As text, since making and describing a MethodType is much of the cost of a first use.
  private static final String CARRIER = ClassFile.nameOf(Carrier.class);
  private static final String FRAME = ClassFile.nameOf(Frame.class);
  private static final String LOOKUP = Lookup.class.descriptorString();
  private static final String TAKES_ARRAY = "([Ljava/lang/Object;)V";

  private final ClassFile file;
  private final List<Variable> variables;

  private FrameClass(String name, List<Variable> variables) {
    this.file = new ClassFile(name, Frame.class, List.of());
    this.variables = variables;
  }

  /**
   * Defines the class, unless another thread is first.
   *
   * @param twin whose type names only classes that the host may access
   * @param receiver the index of the variable that holds {@code this}, or -1 if the twin is static
   * @param groups see {@link Contract#SAVE}
   */
  public static Defined define(
      Lookup host, long hash, FrameLayout layout, MethodHandle twin, int receiver, String groups)
      throws ReflectiveOperationException {
    FrameClass writer =
        new FrameClass(Contract.className(host.lookupClass().getName(), hash), layout.variables());
    Constants.declare(writer.file, MethodHandle.class, FrameLayout.class);
    writer.writeCommonPart(Callee.through(twin, 0), receiver, groups);
    writer.writeDescription(hash);
    writer.writeWrite();
    Class<?> type = writer.file.defineBeside(host);
    Constants.initialize(host, type, twin, layout);
    return new Defined(host.findStatic(type, "enter", ENTER), (FrameLayout) Constants.of(type)[1]);
  }

  /**
   * Returns a class file for the linker, which adds the method {@code layout}. Such a frame is
   * never loaded or swapped, so it has neither {@code write} nor {@code hash}.
   */
  public static byte[] generate(
      String name, List<Variable> variables, Callee twin, int receiver, String groups) {
    FrameClass writer = new FrameClass(name, variables);
    writer.writeCommonPart(twin, receiver, groups);
    return writer.file.toBytes();
  }

  private void writeCommonPart(Callee twin, int receiver, String groups) {
    writeFields();
    writeEnter();
    int start = 0;
    for (int index = 0; start < groups.length(); index++) {
      int end = groups.indexOf(Contract.END_OF_GROUP, start);
      writeSave(index, groups.substring(start, end));
      start = end + 1;
    }
    writeResume(twin, receiver);
    writeRead();
  }

  // T v0;
  // void clear() { v0 = null; ... }
  private void writeFields() {
    file.constructor(MethodType.methodType(void.class)).returns('V');
    Code clear = file.method(ClassFile.PUBLIC, "clear", "()V", 1);
    for (int i = 0; i < variables.size(); i++) {
      file.field(0, Contract.FIELD + i, variables.get(i).descriptor());
      if (variables.get(i).isReference()) {
        access(clear.loadThis().op(Code.ACONST_NULL), Code.PUTFIELD, i);
      }
    }
    clear.returns('V');
  }

  // This save0(T a, int b) {
  //   if (isLive(pc) && v0 != a) v0 = a;    // the test saves a GC barrier
  //   v1 = b;
  //   return this;
  // }
  private void writeSave(int index, String group) {
    StringBuilder descriptor = new StringBuilder("(");
    for (int i = 0; i < group.length(); i++) {
      descriptor.append(variables.get(group.charAt(i) - 1).descriptor());
    }
    Code code =
        file.method(
            0,
            Contract.SAVE + index,
            descriptor + ")L" + file.name() + ";",
            1 + 2 * group.length());
    int slot = 1;
    for (int i = 0; i < group.length(); i++) {
      int field = group.charAt(i) - 1;
      Variable variable = variables.get(field);
      char letter = variable.isReference() ? 'L' : variable.descriptor().charAt(0);
      List<Integer> skips = new ArrayList<>();
      if (variable.isReference()) {
        if (diesSomewhere(variable)) {
          code.pushString(variable.usage()).loadThis().field(Code.GETFIELD, "pc", "I");
          skips.add(compareWithDead(code).jump(Code.IF_ICMPEQ));
        }
        skips.add(
            access(code.loadThis(), Code.GETFIELD, field).load('L', slot).jump(Code.IF_ACMPEQ));
      }
      access(code.loadThis().load(letter, slot), Code.PUTFIELD, field);
      for (int skip : skips) {
        code.land(skip);
      }
      slot += Code.size(letter);
    }
    code.loadThis().returns('L');
  }

  // static Frame enter(int pc, Carrier carrier, Frame frame) {
  //   if (frame == null) {
  //     frame = carrier.reuse(This.class);
  //     if (frame == null) frame = new This();
  //     carrier.push(frame);
  //   }
  //   frame.pc = pc;
  //   if (!isLive(pc)) frame.v0 = null; ...
  //   return frame;
  // }
  private void writeEnter() {
    Code code =
        file.method(
            ClassFile.STATIC, "enter", "(IL" + CARRIER + ";L" + FRAME + ";)L" + FRAME + ";", 3);
    int resumed = code.load('L', 2).jump(Code.IFNONNULL);
    code.load('L', 1).pushClass(file.name());
    code.invoke(Code.INVOKEVIRTUAL, CARRIER, "reuse", "(Ljava/lang/Class;)L" + FRAME + ";");
    int reused = code.store('L', 2).load('L', 2).jump(Code.IFNONNULL);
    code.type(Code.NEW, file.name())
        .op(Code.DUP)
        .invoke(Code.INVOKESPECIAL, file.name(), "<init>", "()V");
    code.store('L', 2).land(reused).load('L', 1).load('L', 2);
    code.invoke(Code.INVOKEVIRTUAL, CARRIER, "push", "(L" + FRAME + ";)V");
    code.land(resumed).load('L', 2).load('I', 0).field(Code.PUTFIELD, FRAME, "pc", "I");
    for (int i = 0; i < variables.size(); i++) {
      if (variables.get(i).isReference() && diesSomewhere(variables.get(i))) {
        int live =
            compareWithDead(code.pushString(variables.get(i).usage()).load('I', 0))
                .jump(Code.IF_ICMPNE);
        code.load('L', 2).type(Code.CHECKCAST, file.name()).op(Code.ACONST_NULL);
        access(code, Code.PUTFIELD, i).land(live);
      }
    }
    code.load('L', 2).returns('L');
  }

  // void resume(Carrier carrier) {
  //   carrier.giveInt(TWIN.invokeExact(v0, 0, null, carrier, this, DEEP));
  //   if (carrier.request == 0) clear();
  // }
  private void writeResume(Callee twin, int receiver) {
    Code code = file.method(ClassFile.PUBLIC, "resume", "(L" + CARRIER + ";)V", 2);
    char result = Descriptors.letter(twin.result());
    if (result != 'V') {
      code.load('L', 1);
    }
    twin.begin(code);
    List<String> operands = twin.operands();
    for (int i = 0; i < operands.size() - 3; i++) {
      if (i == 0 && receiver >= 0) {
        access(code.loadThis(), Code.GETFIELD, receiver);
      } else {
        code.zero(Descriptors.letter(operands.get(i)));
      }
    }
    twin.call(code.load('L', 1).loadThis().pushShort(Contract.DEEP));
    if (result != 'V') {
      int kind = Code.kind(result);
      code.invoke(Code.INVOKEVIRTUAL, CARRIER, GIVE[kind], GIVE_TYPES[kind]);
    }
    int suspended = code.load('L', 1).field(Code.GETFIELD, CARRIER, "request", "I").jump(Code.IFNE);
    code.loadThis()
        .invoke(Code.INVOKEVIRTUAL, file.name(), "clear", "()V")
        .land(suspended)
        .returns('V');
  }

  private void writeDescription(long hash) {
    file.method(ClassFile.PUBLIC, "hash", "()J", 1).pushLong(hash).returns('J');
    Code layout =
        file.method(ClassFile.PUBLIC, "layout", "()" + FrameLayout.class.descriptorString(), 1);
    Constants.load(layout, 1, FrameLayout.class).returns('L');
  }

  private void writeRead() {
    Code read = file.method(ClassFile.PUBLIC, "read", TAKES_ARRAY, 2);
    for (int i = 0; i < variables.size(); i++) {
      access(read.load('L', 1).pushShort(i).loadThis(), Code.GETFIELD, i);
      if (!variables.get(i).isReference()) {
        Conversions.convert(read, variables.get(i).descriptor(), Descriptors.OBJECT);
      }
      read.op(Code.AASTORE);
    }
    read.returns('V');
  }

  // void write(Object[] values) {
  //   try { v0 = (T) values[0]; ... }
  //   catch (IllegalAccessError e) { FrameFields.write(lookup(), this, values); }
  // }
  private void writeWrite() {
    Code code = file.method(ClassFile.PUBLIC, "write", TAKES_ARRAY, 2);
    for (int i = 0; i < variables.size(); i++) {
      String type = variables.get(i).descriptor();
      code.loadThis().load('L', 1).pushShort(i).op(Code.AALOAD);
      if (variables.get(i).isReference()) {
        code.cast(type);
      } else {
        String wrapper = Conversions.wrapperOf(type);
        Conversions.convert(code.cast(wrapper), wrapper, type);
      }
      access(code, Code.PUTFIELD, i);
    }
    code.returns('V').catching("java/lang/IllegalAccessError");
    code.invoke(Code.INVOKESTATIC, "java/lang/invoke/MethodHandles", "lookup", "()" + LOOKUP)
        .loadThis()
        .load('L', 1)
        .invoke(
            Code.INVOKESTATIC,
            ClassFile.nameOf(FrameFields.class),
            "write",
            "(" + LOOKUP + "L" + FRAME + ";[Ljava/lang/Object;)V")
        .returns('V');
  }

  private Code access(Code code, int opcode, int variable) {
    return code.field(opcode, Contract.FIELD + variable, variables.get(variable).descriptor());
  }

  private static boolean diesSomewhere(Variable variable) {
    return variable.usage().indexOf(Contract.DEAD) >= 0;
  }

  /** Replaces a usage and a pc on the stack with the two characters to compare. */
  private static Code compareWithDead(Code code) {
    code.invoke(Code.INVOKEVIRTUAL, "java/lang/String", "charAt", "(I)C");
    return code.pushShort(Contract.DEAD);
  }
}
