package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.frame.DeferredCall;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes the class through which the twins of one host become a {@link DeferredCall}:
 *
 * <pre>
 * static void defer3(A a, Carrier c) { DeferredCall.push(new This(3), 'I', new Object[] {a, c}); }
 * static Object call3(Object[] all) { return twin((A) all[0], (Carrier) all[1], null, 0); }
 * public Object call(Object[] all) { switch (number) { case 3: return call3(all); ... } }
 * </pre>
 */
final class Deferrals {
  private static final String TARGET = Type.getInternalName(DeferredCall.Target.class);
  private static final String CALL = "([Ljava/lang/Object;)Ljava/lang/Object;";

  private final Classes classes;
  private final Type own;
  private int count;

  Deferrals(Classes classes, String host) {
    this.classes = classes;
    this.own = Type.getObjectType(LinkedNames.beside(host, "$$Deferred"));
  }

  /**
   * Returns the call that takes the place of a site, which has a twin's operands and the carrier.
   */
  Callee add(Callee twin, String descriptor) {
    ClassNode node =
        count == 0
            ? classes.create(own.getInternalName(), RuntimeNames.OBJECT, TARGET)
            : classes.edit(own.getInternalName());
    Type[] operands = Type.getArgumentTypes(descriptor);
    Type result = Type.getReturnType(twin.descriptor());

    GeneratorAdapter defer = Members.method(node, Opcodes.ACC_STATIC, "defer" + count, descriptor);
    defer.newInstance(own);
    defer.dup();
    defer.push(count);
    defer.visitMethodInsn(Opcodes.INVOKESPECIAL, node.name, "<init>", "(I)V", false);
    defer.push(result.getDescriptor().charAt(0));
    defer.push(operands.length);
    defer.newArray(LinkedNames.OBJECT);
    GeneratorAdapter call = Members.method(node, Opcodes.ACC_STATIC, "call" + count, CALL);
    for (int i = 0; i < operands.length; i++) {
      defer.dup();
      defer.push(i);
      defer.loadArg(i);
      defer.valueOf(operands[i]);
      defer.arrayStore(LinkedNames.OBJECT);
      call.loadArg(0);
      call.push(i);
      call.arrayLoad(LinkedNames.OBJECT);
      call.unbox(operands[i]);
    }
    Members.invokeStatic(
        defer, LinkedNames.DEFERRED_CALL, "push", "(L" + TARGET + ";C[Ljava/lang/Object;)V");
    defer.returnValue();
    call.visitInsn(Opcodes.ACONST_NULL);
    call.push(0);
    Members.call(call, twin);
    call.valueOf(result);
    call.returnValue();
    return Callee.byName(Opcodes.INVOKESTATIC, node.name, "defer" + count++, descriptor, false);
  }

  void finish() {
    if (count == 0) {
      return;
    }
    ClassNode node = classes.edit(own.getInternalName());
    node.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "number", "I", null, null);
    GeneratorAdapter constructor = Members.method(node, 0, "<init>", "(I)V");
    constructor.loadThis();
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, RuntimeNames.OBJECT, "<init>", "()V", false);
    constructor.loadThis();
    constructor.loadArg(0);
    constructor.putField(own, "number", Type.INT_TYPE);
    constructor.returnValue();

    GeneratorAdapter code = Members.method(node, Opcodes.ACC_PUBLIC, "call", CALL);
    Label[] cases = Stream.generate(Label::new).limit(count).toArray(Label[]::new);
    code.loadThis();
    code.getField(own, "number", Type.INT_TYPE);
    code.visitTableSwitchInsn(0, count - 1, cases[0], cases);
    for (int i = 0; i < count; i++) {
      code.mark(cases[i]);
      code.loadArg(0);
      Members.invokeStatic(code, node.name, "call" + i, CALL);
      code.returnValue();
    }
  }
}
