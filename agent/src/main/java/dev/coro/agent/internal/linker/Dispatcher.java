package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/**
 * The class through which twins make the virtual calls of one method:
 *
 * <pre>
 * static R m(Owner receiver, A a, Carrier carrier, Frame frame, int depth) {
 *   switch (Linked.numberOf(receiver)) {
 *     case 3, 7: return ((Base) receiver).m(a, carrier, frame, depth, null);
 *     default: return receiver.m(a);
 *   }
 * }
 * </pre>
 *
 * A class that was not linked has no number, so its override is never passed over. No class is
 * loaded before its case is taken, and no method of the program's own stands between two twins.
 */
record Dispatcher(
    String name,
    Handle call,
    @Nullable Member resolved,
    Callee original,
    @Nullable StandIn standIn) {
  /** Keeps each method far below the size at which HotSpot stops compiling. */
  private static final int MAX_CASES = 64;

  Callee callee() {
    String receiver = Type.getType(original.operands().get(0)).getInternalName();
    return Callee.byName(
        Opcodes.INVOKESTATIC,
        name,
        call.getName(),
        RuntimeNames.twinDescriptor(Members.withReceiver(receiver, call.getDesc())),
        false);
  }

  /** Takes the twin for each number. */
  void write(ClassNode node, SortedMap<Integer, Callee> cases) {
    String descriptor = callee().descriptor();
    int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
    GeneratorAdapter code = Members.method(node, access, call.getName(), descriptor);
    if (cases.isEmpty()) {
      writeOriginal(code);
      return;
    }
    int number = code.newLocal(Type.INT_TYPE);
    code.loadArg(0);
    Members.invokeStatic(code, LinkedNames.LINKED, "numberOf", "(Ljava/lang/Object;)I");
    code.storeLocal(number);
    List<Integer> keys = List.copyOf(cases.keySet());
    int from = 0;
    for (; keys.size() - from > MAX_CASES; from += MAX_CASES) {
      String partName = call.getName() + "$" + from;
      String partType = descriptor.replace(")", "I)");
      GeneratorAdapter part = Members.method(node, access, partName, partType);
      part.loadArg(part.getArgumentTypes().length - 1);
      writeSwitch(part, keys.subList(from, from + MAX_CASES), cases);
      Label later = new Label();
      code.loadLocal(number);
      code.push(keys.get(from + MAX_CASES));
      code.ifICmp(GeneratorAdapter.GE, later);
      code.loadArgs();
      code.loadLocal(number);
      Members.invokeStatic(code, name, partName, partType);
      code.returnValue();
      code.mark(later);
    }
    code.loadLocal(number);
    writeSwitch(code, keys.subList(from, keys.size()), cases);
  }

  /** Takes the number from the stack. */
  private void writeSwitch(GeneratorAdapter code, List<Integer> keys, Map<Integer, Callee> cases) {
    Map<Callee, Label> twins = new LinkedHashMap<>();
    Label otherwise = new Label();
    code.visitLookupSwitchInsn(
        otherwise,
        keys.stream().mapToInt(key -> key).toArray(),
        keys.stream()
            .map(key -> twins.computeIfAbsent(cases.get(key), unused -> new Label()))
            .toArray(Label[]::new));
    twins.forEach(
        (twin, label) -> {
          code.mark(label);
          code.loadArg(0);
          code.checkCast(Type.getObjectType(twin.owner()));
          code.loadArgs(1, Type.getArgumentCount(call.getDesc()) + 3);
          Members.call(code, twin);
          code.returnValue();
        });
    code.mark(otherwise);
    writeOriginal(code);
  }

  private void writeOriginal(GeneratorAdapter code) {
    if (standIn != null) {
      boolean ofSuper = resolved != null && call.getTag() == Opcodes.H_INVOKESPECIAL;
      standIn.write(code, ofSuper ? Objects.requireNonNull(resolved).holder().name : null);
    }
    code.loadArgs(0, Type.getArgumentCount(call.getDesc()) + 1);
    Members.call(code, original);
    code.returnValue();
  }
}
