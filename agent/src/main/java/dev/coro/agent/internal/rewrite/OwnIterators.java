package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.contract.KnownIterators;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.TypeState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes sure that no library's pool holds one of a twin's {@link KeptIterators}:
 *
 * <pre>
 * token = Iterators.unpool(receiver, Host.class);
 * try { iterator = receiver.iterator(); } finally { Iterators.repool(token); }
 * </pre>
 */
final class OwnIterators {
  /** The methods of libGDX's collections that hand out what is pooled. */
  private static final Set<String> POOLING =
      Set.of("iterator", "entries", "keys", "values", "select");

  private final String owner;
  private final MethodNode method;
  private final int token;

  private OwnIterators(String owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    this.token = method.maxLocals;
  }

  static void apply(String owner, MethodNode method, Set<MethodInsnNode> waits) {
    Set<MethodInsnNode> calls = new LinkedHashSet<>();
    for (MethodInsnNode call : KeptIterators.find(owner, method, waits)) {
      // Any other method that waits has a twin, which sees to what it returns.
      boolean needed =
          waits.contains(call) ? POOLING.contains(call.name) : !call.name.equals("next");
      if (needed && !KnownIterators.isPartOfTracking(call)) {
        calls.add(call);
      }
    }
    if (calls.isEmpty()) {
      return;
    }
    Map<AbstractInsnNode, TypeState> states = TypeState.before(calls, owner, method);
    OwnIterators writer = new OwnIterators(owner, method);
    for (MethodInsnNode call : calls) {
      writer.enclose(
          call, Objects.requireNonNull(states.get(call), "a stack map frame is missing"));
    }
    method.maxLocals++;
    method.maxStack += 2;
  }

  /** The handler stands beside the call, so the method's own handlers cover it as they do that. */
  private void enclose(MethodInsnNode call, TypeState state) {
    List<Object> locals = forFrame(state.locals());
    while (locals.size() < token) {
      locals.add(Opcodes.TOP);
    }
    locals.add(RuntimeNames.OBJECT);
    List<Object> stack = forFrame(state.below(call));
    stack.add(TypeState.of(Type.getReturnType(call.desc)));

    LabelNode start = new LabelNode();
    boolean receiverOnTop = call.getOpcode() != Opcodes.INVOKESTATIC && call.desc.startsWith("()");
    Emit before = new Emit().op(receiverOnTop ? Opcodes.DUP : Opcodes.ACONST_NULL);
    before.constant(Type.getObjectType(owner)).use(RuntimeMember.UNPOOL);
    method.instructions.insertBefore(
        call, before.store(RuntimeNames.OBJECT, token).add(start).code);

    LabelNode end = new LabelNode();
    LabelNode handler = new LabelNode();
    LabelNode done = new LabelNode();
    Emit after = new Emit().add(end).jump(Opcodes.GOTO, done);
    repool(after.target(handler, locals, List.of("java/lang/Throwable"))).op(Opcodes.ATHROW);
    method.instructions.insert(call, repool(after.target(done, locals, stack)).code);
    method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, null));
  }

  private Emit repool(Emit out) {
    return out.load(RuntimeNames.OBJECT, token).use(RuntimeMember.REPOOL);
  }

  /** A stack map frame names an object that is not initialized by a label at its creation. */
  private List<Object> forFrame(List<Object> types) {
    List<Object> named = new ArrayList<>();
    for (Object type : types) {
      named.add(type instanceof TypeInsnNode creation ? labelAt(creation) : type);
    }
    return named;
  }

  private LabelNode labelAt(TypeInsnNode creation) {
    if (creation.getPrevious() instanceof LabelNode known) {
      return known;
    }
    LabelNode label = new LabelNode();
    method.instructions.insertBefore(creation, label);
    return label;
  }
}
