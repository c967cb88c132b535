package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.Lambda;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * How the code of a test asks for a type of exception, which JUnit cannot tell its extensions. It
 * covers a method with its overloads and lambdas, and those of its class that it calls.
 */
public final class Expectations {
  private final String owner;
  private final String type;
  private final Set<Integer> assertedLines = new HashSet<>();
  private final Deque<String> open = new ArrayDeque<>();
  private boolean namedOtherwise;

  private Expectations(String owner, String type) {
    this.owner = owner;
    this.type = type;
  }

  /** Reads the methods of this name from a class file. */
  public static Expectations of(byte[] classFile, String method, Class<?> exception) {
    ClassNode node = new ClassNode();
    ClassFiles.reader(classFile).accept(node, ClassReader.SKIP_FRAMES);
    Expectations found = new Expectations(node.name, Type.getInternalName(exception));
    Set<String> seen = new HashSet<>();
    found.open.add(method);
    while (!found.open.isEmpty()) {
      String name = found.open.remove();
      if (seen.add(name)) {
        node.methods.stream().filter(each -> each.name.equals(name)).forEach(found::read);
      }
    }
    return found;
  }

  /** Returns the lines on which {@code assertThrows} is called with the type. */
  public Set<Integer> assertedLines() {
    return assertedLines;
  }

  /** Returns whether it is caught, tested for, or given to any other method. */
  public boolean isNamedOtherwise() {
    return namedOtherwise;
  }

  private void read(MethodNode method) {
    namedOtherwise |= method.tryCatchBlocks.stream().anyMatch(block -> type.equals(block.type));
    int line = -1;
    boolean pushed = false;
    for (AbstractInsnNode node : method.instructions) {
      if (node instanceof LineNumberNode number) {
        line = number.line;
      } else if (node instanceof LdcInsnNode constant) {
        pushed |= constant.cst.equals(Type.getObjectType(type));
      } else if (node instanceof TypeInsnNode test) {
        namedOtherwise |= test.getOpcode() == Opcodes.INSTANCEOF && test.desc.equals(type);
      } else if (node instanceof InvokeDynamicInsnNode site) {
        Lambda lambda = Lambda.of(site.name, site.desc, site.bsm, site.bsmArgs);
        if (lambda != null) {
          follow(lambda.target().owner(), lambda.target().name());
        }
      } else if (node instanceof MethodInsnNode call && !isNullCheck(call)) {
        follow(call.owner, call.name);
        if (pushed && call.name.startsWith("assertThrows")) {
          assertedLines.add(line);
        } else {
          namedOtherwise |= pushed;
        }
        pushed = false;
      }
    }
    namedOtherwise |= pushed;
  }

  /** A compiler puts one before a bound method reference. */
  private static boolean isNullCheck(MethodInsnNode call) {
    return call.name.equals("requireNonNull");
  }

  private void follow(String calleeOwner, String name) {
    if (calleeOwner.equals(owner)) {
      open.add(name);
    }
  }
}
