package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.flow.TypeState;
import dev.coro.agent.internal.rewrite.model.FrameModel;
import dev.coro.agent.internal.rewrite.model.Slots;
import dev.coro.agent.internal.rewrite.model.StateTree;
import dev.coro.agent.internal.rewrite.model.Variable;
import dev.coro.agent.internal.rewrite.model.WaitPoint;
import dev.coro.internal.frame.Contract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Writes the end of a twin: the code that restores its variables, and the code that saves them. */
final class StateWriter {
  private static final String ENTER =
      "(IL" + RuntimeNames.CARRIER + ";L" + RuntimeNames.FRAME + ";)L" + RuntimeNames.FRAME + ";";

  private final MethodNode method;
  private final Slots slots;
  private final FrameModel frame;
  private final Emit out = new Emit();

  /** Where the code of each node that saves begins. */
  private final Map<StateTree, LabelNode> saves = new HashMap<>();

  private final List<Site> sites = new ArrayList<>();
  private final LabelNode[] resumes;

  StateWriter(MethodNode method, Slots slots, FrameModel frame, List<WaitPoint> waits) {
    this.method = method;
    this.slots = slots;
    this.frame = frame;
    this.resumes = new LabelNode[waits.size()];
    LabelNode[] leaves = new LabelNode[waits.size()];
    label(frame.tree, leaves);
    for (int i = 0; i < waits.size(); i++) {
      Site site = new Site(waits.get(i), frame.pc(i), leaves[frame.pc(i)]);
      sites.add(site);
      resumes[site.pc] = site.resume;
    }
  }

  /** Gives each node a label, and leaves by each pc that of its leaf. */
  private void label(StateTree node, LabelNode[] leaves) {
    LabelNode save = new LabelNode();
    saves.put(node, save);
    Arrays.fill(leaves, node.firstPc, node.firstPc + node.size(), save);
    for (StateTree branch : node.branches) {
      label(branch, leaves);
    }
  }

  /** Returns the waits in the method's order, with the labels that this code has and jumps to. */
  List<Site> sites() {
    return sites;
  }

  // restore: frame.verify(HASH); depth = 0;
  //          a = frame.v0;
  //          if (frame.pc < 2) { b = frame.v1; switch (frame.pc) { goto resume0; goto resume1; } }
  //          else goto resume2;
  // save01:  f = enter(pc, carrier, frame); f.save1(b); goto shared;
  // save2:   f = enter(pc, carrier, frame);
  // shared:  f.save0(a); return 0;
  InsnList write(LabelNode restore) {
    List<Object> bare = slots.extend(List.of());
    out.target(restore, bare, List.of())
        .load(RuntimeNames.FRAME, slots.frame())
        .constant(frame.hash)
        .use(RuntimeMember.VERIFY);
    if (sites.isEmpty()) {
      // No frame can have passed that check.
      return out.op(Opcodes.ACONST_NULL).op(Opcodes.ATHROW).code;
    }
    out.push(0)
        .store(Opcodes.INTEGER, slots.depth())
        .load(RuntimeNames.FRAME, slots.frame())
        .cast(frame.className);
    restore(frame.tree, bare);

    LabelNode start = new LabelNode();
    LabelNode failed = new LabelNode();
    out.add(start);
    save(frame.tree, bare);
    returnZero(out);
    // An error here, such as a stack overflow, must not reach callers that think all is well.
    method.tryCatchBlocks.add(new TryCatchBlockNode(start, failed, failed, null));
    out.target(failed, bare, List.of("java/lang/Throwable"))
        .load(RuntimeNames.CARRIER, slots.carrier())
        .op(Opcodes.SWAP);
    returnZero(out.use(RuntimeMember.BROKEN));
    return out.code;
  }

  /** Takes the frame from the stack. */
  private void restore(StateTree node, List<Object> inherited) {
    for (Variable variable : node.variables) {
      if (node.saves(variable)) {
        out.op(Opcodes.DUP)
            .field(
                Opcodes.GETFIELD,
                frame.className,
                Contract.FIELD + variable.field(),
                variable.descriptor());
      } else {
        out.zero(TypeState.fieldType(variable.type()));
      }
      out.store(variable.type(), variable.slot());
    }
    if (!node.branches.isEmpty()) {
      List<Object> locals = node.locals(inherited);
      LabelNode second = new LabelNode();
      pc(out.op(Opcodes.DUP)).push(node.branches.get(1).firstPc).jump(Opcodes.IF_ICMPGE, second);
      restore(node.branches.get(0), locals);
      out.target(second, locals, List.of(frame.className));
      restore(node.branches.get(1), locals);
    } else if (node.size() == 1) {
      out.op(Opcodes.POP).jump(Opcodes.GOTO, resumes[node.firstPc]);
    } else {
      int last = node.firstPc + node.size() - 1;
      LabelNode[] cases = Arrays.copyOfRange(resumes, node.firstPc, last);
      pc(out).add(new TableSwitchInsnNode(node.firstPc, last - 1, resumes[last], cases));
    }
  }

  /** Leaves the frame on the stack. */
  private void save(StateTree node, List<Object> inherited) {
    List<Object> locals = node.locals(inherited);
    LabelNode save = Objects.requireNonNull(saves.get(node));
    if (node.branches.isEmpty()) {
      out.target(save, locals, List.of(Opcodes.INTEGER))
          .load(RuntimeNames.CARRIER, slots.carrier())
          .load(RuntimeNames.FRAME, slots.frame());
      out.dynamic("enter", ENTER, frame.arguments).cast(frame.className);
    } else {
      save(node.branches.get(0), locals);
      out.jump(Opcodes.GOTO, save);
      save(node.branches.get(1), locals);
      out.target(save, locals, List.of(frame.className));
    }
    int number = node.firstGroup;
    for (List<Variable> group : node.groups) {
      StringBuilder descriptor = new StringBuilder("(");
      for (Variable variable : group) {
        out.load(variable.type(), variable.slot());
        descriptor.append(variable.descriptor());
      }
      out.virtual(
          frame.className, Contract.SAVE + number++, descriptor + ")L" + frame.className + ";");
      method.maxStack = Math.max(method.maxStack, 2 * group.size());
    }
  }

  /** Names the frame class as the owner, or the verifier would try to load it to check the cast. */
  private Emit pc(Emit code) {
    return code.add(RuntimeMember.PC.useOn(frame.className));
  }

  private void returnZero(Emit code) {
    Type result = Type.getReturnType(method.desc);
    code.zero(result).op(result.getOpcode(Opcodes.IRETURN));
  }
}
