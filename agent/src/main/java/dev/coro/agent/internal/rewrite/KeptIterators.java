package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.agent.internal.flow.Liveness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the calls of a method that give it an iterator, a view or an entry which may outlast a
 * wait: one that is live across a wait, passed to one, returned or stored, and those that such a
 * one came from. Types are told by their names, so the answer does not depend on the class path.
 */
final class KeptIterators {
  private static final List<String> ENDINGS =
      List.of("Iterator", "Iterable", "/Spliterator", "/Sequence", "$Entries", "$Keys", "$Values");

  private final MethodNode method;
  private final @Nullable Frame<SourceValue>[] frames;
  private final Set<AbstractInsnNode> kept = new HashSet<>();

  /** Whether any call may store its arguments. */
  private final boolean wary;

  private KeptIterators(String owner, MethodNode method, boolean wary) throws AnalyzerException {
    this.wary = wary;
    this.method = method;
    this.frames = new Analyzer<>(new ThroughCopies()).analyze(owner, method);
  }

  /** Returns those calls, in the order of the code. */
  static List<MethodInsnNode> find(String owner, MethodNode method, Set<MethodInsnNode> waits) {
    return waits.isEmpty() || !hasAny(method) ? List.of() : find(owner, method, waits, false);
  }

  /** As {@link #find}, but also where nothing waits, and with those that are passed to any call. */
  static List<MethodInsnNode> findAllThatLeave(
      String owner, MethodNode method, Set<MethodInsnNode> waits) {
    return find(owner, method, waits, true);
  }

  private static List<MethodInsnNode> find(
      String owner, MethodNode method, Set<MethodInsnNode> waits, boolean wary) {
    try {
      return new KeptIterators(owner, method, wary).find(waits);
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private List<MethodInsnNode> find(Set<MethodInsnNode> waits) {
    Liveness liveness = new Liveness(new ControlFlow(method), method.maxLocals);
    for (AbstractInsnNode node : method.instructions) {
      Frame<SourceValue> frame = frames[method.instructions.indexOf(node)];
      if (frame != null && waits.contains(node)) {
        keepOperands(node, frame.getStackSize(), false);
        for (int slot = 0; slot < frame.getLocals(); slot++) {
          if (liveness.isLiveAcross(node, slot)) {
            keep(frame.getLocal(slot), false);
          }
        }
      } else {
        keepOperands(node, storedOperands(node), false);
      }
    }
    List<MethodInsnNode> calls = new ArrayList<>();
    for (AbstractInsnNode node : method.instructions) {
      if (kept.contains(node) && node instanceof MethodInsnNode call) {
        calls.add(call);
      }
    }
    return calls;
  }

  private void keepOperands(AbstractInsnNode user, int count, boolean castToIterator) {
    Frame<SourceValue> frame = frames[method.instructions.indexOf(user)];
    if (frame != null) {
      for (int i = frame.getStackSize() - count; i < frame.getStackSize(); i++) {
        keep(frame.getStack(i), castToIterator);
      }
    }
  }

  private void keep(SourceValue value, boolean castToIterator) {
    for (AbstractInsnNode origin : value.insns) {
      if (isIteratorCast(origin) && kept.add(origin)) {
        keepOperands(origin, 1, true);
      } else if (origin instanceof MethodInsnNode call) {
        boolean erased = castToIterator && call.desc.endsWith(")Ljava/lang/Object;");
        if ((erased || returnsIterator(call)) && kept.add(call)) {
          int receivers = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
          keepOperands(call, Type.getArgumentCount(call.desc) + receivers, false);
        }
      }
    }
  }

  /** Returns how many operands an instruction may put in a field, a lambda or a collection. */
  private int storedOperands(AbstractInsnNode node) {
    if (node instanceof InvokeDynamicInsnNode site) {
      return Type.getArgumentCount(site.desc);
    }
    if (node instanceof MethodInsnNode call) {
      boolean stores = wary || call.name.equals("<init>") || call.owner.startsWith("java/util/");
      return stores || call.name.equals("add") || call.name.equals("put")
          ? Type.getArgumentCount(call.desc)
          : 0;
    }
    return switch (node.getOpcode()) {
      case Opcodes.PUTFIELD, Opcodes.PUTSTATIC, Opcodes.AASTORE, Opcodes.ARETURN -> 1;
      default -> 0;
    };
  }

  private static boolean hasAny(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      if (isIteratorCast(node) || (node instanceof MethodInsnNode call && returnsIterator(call))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isIteratorCast(AbstractInsnNode node) {
    return node.getOpcode() == Opcodes.CHECKCAST && isIterator(((TypeInsnNode) node).desc);
  }

  private static boolean returnsIterator(MethodInsnNode call) {
    Type result = Type.getReturnType(call.desc);
    return result.getSort() == Type.OBJECT
        && (call.name.equals("iterator") || isIterator(result.getInternalName()));
  }

  /** Views count, and the entries of libGDX's maps, since each is part of an iterator there. */
  private static boolean isIterator(String type) {
    for (String ending : ENDINGS) {
      if (type.endsWith(ending)) {
        return true;
      }
    }
    return type.endsWith("Map$Entry") && !type.startsWith("java/");
  }

  /** Leaves a value its origins as it goes through locals, copies and other casts. */
  private static final class ThroughCopies extends SourceInterpreter {
    ThroughCopies() {
      super(Opcodes.ASM9);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode node, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode node, SourceValue value) {
      boolean otherCast = node.getOpcode() == Opcodes.CHECKCAST && !isIteratorCast(node);
      return otherCast ? value : super.unaryOperation(node, value);
    }
  }
}
