package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.contract.KnownIterators;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.script.Print;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Prints one instruction, but for its slot and its targets, and evens out what compilers differ in.
 */
final class Instructions {
  /** Newer compilers call these on an interface where older ones call them on Object. */
  private static final Set<String> OF_OBJECT =
      Set.of(
          "toString()Ljava/lang/String;",
          "hashCode()I",
          "equals(Ljava/lang/Object;)Z",
          "getClass()Ljava/lang/Class;");

  private Instructions() {}

  /**
   * Returns whether an instruction is left out: one that tracks an iterator or maps an enum to its
   * case, or a conversion to a string, which newer compilers put before a concatenation.
   */
  static boolean isIgnored(AbstractInsnNode node) {
    return node.getOpcode() < 0
        || EnumSwitches.usesMap(node)
        || KnownIterators.isPartOfTracking(node)
        || (node instanceof MethodInsnNode call
            && call.owner.equals("java/lang/String")
            && call.name.equals("valueOf")
            && call.desc.startsWith("(Ljava/lang/Object;)"));
  }

  static void print(AbstractInsnNode node, Printer out) {
    if (EnumSwitches.isOne(node)) {
      out.number(Opcodes.LOOKUPSWITCH);
    } else if (node instanceof MethodInsnNode call) {
      out.number(
          call.getOpcode() == Opcodes.INVOKESTATIC ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL);
      String owner = OF_OBJECT.contains(call.name + call.desc) ? RuntimeNames.OBJECT : call.owner;
      out.member(owner, call.name).descriptor(call.desc);
    } else {
      printOperands(node, out.number(node.getOpcode()));
    }
  }

  /**
   * Returns the print of what a call calls. A method of the program counts as the same with other
   * parameters, but the overloads of one of the runtime's waits are different waits.
   */
  static Print callee(MethodInsnNode call) {
    Printer out = new Printer(false).member(call.owner, call.name);
    return (RuntimeNames.isRuntime(call.owner) ? out.descriptor(call.desc) : out).print();
  }

  private static void printOperands(AbstractInsnNode node, Printer out) {
    if (node instanceof IincInsnNode increment) {
      out.number(increment.incr);
    } else if (node instanceof IntInsnNode number) {
      out.number(number.operand);
    } else if (node instanceof LdcInsnNode constant) {
      out.constant(constant.cst);
    } else if (node instanceof TypeInsnNode type) {
      out.className(type.desc);
    } else if (node instanceof FieldInsnNode field) {
      out.member(field.owner, field.name).descriptor(field.desc);
    } else if (node instanceof InvokeDynamicInsnNode site) {
      printDynamic(site, out);
    } else if (node instanceof TableSwitchInsnNode table) {
      out.number(table.min).number(table.max);
    } else if (node instanceof LookupSwitchInsnNode lookup) {
      for (int key : lookup.keys) {
        out.number(key);
      }
    } else if (node instanceof MultiANewArrayInsnNode array) {
      out.descriptor(array.desc).number(array.dims);
    }
  }

  private static void printDynamic(InvokeDynamicInsnNode site, Printer out) {
    out.text(site.name);
    if (site.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
      for (Type operand : Type.getArgumentTypes(site.desc)) {
        out.number(operand.getSort() < Type.ARRAY ? operand.getDescriptor().charAt(0) : 'L');
      }
    } else {
      out.descriptor(site.desc);
    }
    for (Object argument : site.bsmArgs) {
      out.constant(argument);
    }
  }
}
