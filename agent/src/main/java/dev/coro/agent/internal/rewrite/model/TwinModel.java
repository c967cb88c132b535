package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.outline.LocalNames;
import dev.coro.agent.internal.outline.MethodOutline;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What a class's table says of one twin.
 *
 * @param frame the arguments that define its frame class
 * @see Twin
 */
public record TwinModel(OfFrame frame, List<Point> points, List<Integer> pcs, List<Local> locals) {
  /**
   * Describes a twin whose frame has just been modelled.
   *
   * @param numbers those of its calls in the outline
   */
  public static TwinModel of(
      MethodNode method,
      MethodOutline outline,
      Map<AbstractInsnNode, Integer> numbers,
      FrameModel frame) {
    List<Point> points = new ArrayList<>();
    List<Integer> pcs = new ArrayList<>();
    int[] calls = new int[frame.waits.size()];
    for (int i = 0; i < calls.length; i++) {
      calls[i] = Objects.requireNonNull(numbers.get(frame.waits.get(i).call()));
      points.add(outline.point(calls[i]));
      pcs.add(frame.pc(i));
    }
    LocalNames names = new LocalNames(method);
    List<Local> locals = new ArrayList<>();
    for (Variable variable : frame.variables) {
      Map<Object, Local> byDeclaration = new LinkedHashMap<>();
      for (int i : variable.typedAt().stream().toArray()) {
        MethodInsnNode call = frame.waits.get(i).call();
        LocalVariableNode declared = names.at(call, variable.slot());
        boolean needed = frame.isNeeded(call, variable.slot());
        if (declared != null || (needed && variable.field() != Variable.NO_FIELD)) {
          int origin = declared == null ? outline.origin(calls[i], variable.slot()) : -1;
          Local local =
              byDeclaration.computeIfAbsent(
                  declared == null ? origin : declared,
                  unused ->
                      new Local(
                          valueOf(variable, declared, origin, frame),
                          variable.field(),
                          declared == null ? "" : names.initializerOf(declared),
                          new BitSet(),
                          new BitSet()));
          local.kept().set(i);
          local.needed().set(i, needed);
        }
      }
      locals.addAll(byDeclaration.values());
    }
    return new TwinModel(frame.arguments, points, pcs, locals);
  }

  private static Value valueOf(
      Variable variable, @Nullable LocalVariableNode declared, int origin, FrameModel frame) {
    char storage = Value.storage(variable.descriptor().charAt(0));
    if (variable.slot() == frame.receiverSlot) {
      return new Value(Value.THIS, "this", storage, -1);
    }
    if (variable.slot() >= frame.slots.operands()) {
      return new Value(Value.operand(variable.slot() - frame.slots.operands()), "", storage, -1);
    }
    if (declared == null) {
      return new Value(variable.slot(), "", storage, origin);
    }
    char type = declared.desc.charAt(0);
    return new Value(
        variable.slot(),
        declared.name,
        storage == 'I' && Value.storage(type) == 'I' ? type : storage,
        -1);
  }
}
