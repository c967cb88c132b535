package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.flow.ControlFlow;
import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Print;
import dev.coro.internal.script.Site;
import dev.coro.internal.script.Spot;
import dev.coro.internal.script.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The statements of one method as it was compiled, with its calls and its sites. */
public final class MethodOutline {
  /**
   * A site of the method.
   *
   * @param lambda which of the method's lambda sites it is, or -1 for a local class
   * @param body that of a lambda, by name and descriptor; else empty
   * @param localClass the internal name of a local or anonymous class; else empty
   */
  public record Making(Site site, int lambda, String body, String localClass) {}

  private final ClassOutline owner;
  private final MethodNode method;
  private final LocalNames names;
  private final Printer whole;
  private final List<Print> statements = new ArrayList<>();
  private final List<Making> makings = new ArrayList<>();

  /**
   * Its calls, but for those that prints ignore. A copy of the method has them in this order too.
   */
  private final List<MethodInsnNode> calls = new ArrayList<>();

  private final List<Spot> callSpots = new ArrayList<>();
  private final Map<AbstractInsnNode, Integer> statementOf = new HashMap<>();
  private final Print print;
  private int lambdas;

  MethodOutline(ClassOutline owner, MethodNode method) {
    this.owner = owner;
    this.method = method;
    this.names = new LocalNames(method);
    this.whole = new Printer(owner.hasNames()).descriptor(method.desc);
    whole.number(method.access & Opcodes.ACC_STATIC);
    for (List<AbstractInsnNode> statement : Statements.of(owner.name(), method)) {
      add(statement);
    }
    addJumps();
    this.print = whole.print();
  }

  public Outline outline() {
    String name = owner.isLambda(method.name + method.desc) ? "" : method.name;
    Print type = new Printer(false).descriptor(method.desc).print();
    return new Outline(name, owner.isUnique(method), type, print, List.copyOf(statements));
  }

  public List<Making> makings() {
    return makings;
  }

  Print print() {
    return print;
  }

  /**
   * For a constructor: returns the print of what follows its prologue, which compilers differ in.
   */
  Print printOfInitializers() {
    Printer out = new Printer(owner.hasNames());
    int first = statements.size();
    for (int i = calls.size() - 1; i >= 0; i--) {
      first = calls.get(i).name.equals("<init>") ? callSpots.get(i).statement() + 1 : first;
    }
    for (Print statement : statements.subList(first, statements.size())) {
      out.include(statement);
    }
    return out.print();
  }

  /** Returns, for each call of an unchanged copy of the method, its number for {@link #point}. */
  public static Map<AbstractInsnNode, Integer> numberCalls(MethodNode copy) {
    Map<AbstractInsnNode, Integer> numbers = new HashMap<>();
    for (AbstractInsnNode node : copy.instructions) {
      if (node instanceof MethodInsnNode && !Instructions.isIgnored(node)) {
        numbers.put(node, numbers.size());
      }
    }
    return numbers;
  }

  /** Describes a call as a place to wait at. */
  public Point point(int number) {
    MethodInsnNode call = calls.get(number);
    InsnList code = method.instructions;
    Printer handlers = new Printer(false);
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      if (code.indexOf(block.start) < code.indexOf(call)
          && code.indexOf(call) < code.indexOf(block.end)) {
        handlers.className(Objects.requireNonNullElse(block.type, "java/finally"));
      }
    }
    char result = Value.storage(Type.getReturnType(call.desc).getDescriptor().charAt(0));
    return new Point(
        callSpots.get(number), call.name, handlers.print(), Labels.nameOf(call), result);
  }

  /** Returns the last statement before a call that sets a slot, or -1. */
  public int origin(int number, int slot) {
    for (AbstractInsnNode node = calls.get(number); node != null; node = node.getPrevious()) {
      if (node instanceof VarInsnNode access && access.var == slot && LocalNames.isStore(node)) {
        return statementOf.getOrDefault(node, -1);
      }
    }
    return -1;
  }

  private void add(List<AbstractInsnNode> statement) {
    Printer out = new Printer(owner.hasNames());
    List<Print> callees = new ArrayList<>();
    List<Made> made = new ArrayList<>();
    for (AbstractInsnNode node : statement) {
      statementOf.put(node, statements.size());
      Made product = owner.sites.madeBy(node);
      if (product != null) {
        made.add(product);
        out.include(product.className().isEmpty() ? product.code() : owner.sites.nameOf(product));
      } else {
        Instructions.print(node, out);
      }
      if (node instanceof MethodInsnNode call) {
        calls.add(call);
        callees.add(Instructions.callee(call));
      } else if (node instanceof VarInsnNode access) {
        addLocal(node, access.var, out);
      } else if (node instanceof IincInsnNode increment) {
        addLocal(node, increment.var, out);
      }
    }
    callSpots.addAll(Statements.spots(statements.size(), callees));
    addSites(made);
    statements.add(out.print());
    whole.include(out.print());
  }

  private void addLocal(AbstractInsnNode node, int slot, Printer out) {
    LocalVariableNode local = names.usedBy(node, slot);
    out.local(local == null ? "" : local.name);
    whole.number(slot);
  }

  private void addSites(List<Made> all) {
    List<Spot> spots = Statements.spots(statements.size(), all.stream().map(Made::type).toList());
    for (int i = 0; i < all.size(); i++) {
      Made made = all.get(i);
      Print siblings =
          new Printer(owner.hasNames())
              .include(i > 0 ? all.get(i - 1).code() : Print.NONE)
              .include(i + 1 < all.size() ? all.get(i + 1).code() : Print.NONE)
              .print();
      Site site = new Site(spots.get(i), made.code(), siblings, made.className(), made.captures());
      makings.add(
          new Making(
              site, made.localClass().isEmpty() ? lambdas++ : -1, made.body(), made.localClass()));
    }
  }

  private void addJumps() {
    Map<AbstractInsnNode, Integer> offsets = new HashMap<>();
    int offset = 0;
    for (AbstractInsnNode node : method.instructions) {
      offsets.put(node, offset);
      offset += statementOf.containsKey(node) ? 1 : 0;
    }
    for (AbstractInsnNode node : method.instructions) {
      Collection<Integer> targets = EnumSwitches.isOne(node) ? new TreeSet<>() : new ArrayList<>();
      for (LabelNode target : ControlFlow.targets(node)) {
        targets.add(offsets.getOrDefault(target, 0));
      }
      for (int target : targets) {
        whole.number(target);
      }
    }
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      for (LabelNode label : List.of(block.start, block.end, block.handler)) {
        whole.number(offsets.getOrDefault(label, 0));
      }
      whole.className(Objects.requireNonNullElse(block.type, "java/finally"));
    }
  }
}
