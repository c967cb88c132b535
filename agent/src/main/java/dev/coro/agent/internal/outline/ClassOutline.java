package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.internal.frame.MethodNames;
import dev.coro.internal.script.Print;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** The methods of one class as it was compiled, whether or not it has been woven since. */
public final class ClassOutline {
  final Sites sites = new Sites(this);

  private final ClassNode type = new ClassNode();
  private final ClassIndex index;
  private final Map<String, MethodNode> methods = new LinkedHashMap<>();
  private final Map<String, Integer> overloads = new HashMap<>();
  private final Map<String, InnerClassNode> localClasses = new HashMap<>();
  private final Set<String> lambdaBodies = new HashSet<>();
  private final Map<String, MethodOutline> outlines = new HashMap<>();
  private final Set<String> begun = new HashSet<>();
  private final boolean hasNames;

  /** Reads a class. The index gives the code of its local classes. */
  public ClassOutline(byte[] bytes, ClassIndex index) {
    this.index = index;
    ClassFiles.reader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
    boolean named = false;
    for (MethodNode method : type.methods) {
      if (!RuntimeNames.isWovenIn(method.name, method.desc)) {
        methods.put(method.name + method.desc, method);
        overloads.merge(method.name, isBridge(method) ? 0 : 1, Integer::sum);
        named |= method.localVariables != null && !method.localVariables.isEmpty();
        findLambdaBodies(method);
      }
    }
    hasNames = named || methods.values().stream().allMatch(ClassOutline::hasNoLocals);
    for (InnerClassNode inner : type.innerClasses) {
      if (isLocalIn(type.name, inner)) {
        localClasses.put(inner.name, inner);
      }
    }
  }

  /** Returns whether a class is an anonymous or local one within another. */
  public static boolean isLocalIn(String outer, InnerClassNode inner) {
    return inner.outerName == null && inner.name.startsWith(outer + "$");
  }

  /** Returns its methods by name and descriptor, without those that weaving has added. */
  public Map<String, MethodNode> methods() {
    return methods;
  }

  /** Returns whether a method has a lambda, or makes an object of a local class. */
  public boolean hasSites(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      if (localClassMadeBy(node) != null
          || (node instanceof InvokeDynamicInsnNode site
              && Lambda.argumentsOf(site.bsm, site.bsmArgs) != null)) {
        return true;
      }
    }
    return false;
  }

  public MethodOutline outlineOf(String signature) {
    MethodOutline outline = outlines.get(signature);
    if (outline == null) {
      begun.add(signature);
      outline = new MethodOutline(this, Objects.requireNonNull(methods.get(signature)));
      outlines.put(signature, outline);
    }
    return outline;
  }

  /** Returns whether a method is one that the compiler has made of a lambda. */
  public boolean isLambda(String signature) {
    return lambdaBodies.contains(signature);
  }

  /** Returns the print of a method. A compiler may let a lambda's body make that same lambda. */
  Print printOf(String signature) {
    return begun.contains(signature) && !outlines.containsKey(signature)
        ? Print.NONE
        : outlineOf(signature).print();
  }

  /** Returns the print of all its methods, in whatever order it has them. */
  Print print() {
    Printer out = new Printer(hasNames);
    for (Map.Entry<String, MethodNode> method : new TreeMap<>(methods).entrySet()) {
      boolean compilers = (method.getValue().access & Opcodes.ACC_SYNTHETIC) != 0;
      if (!compilers && method.getValue().name.equals("<init>")) {
        out.include(outlineOf(method.getKey()).printOfInitializers());
      } else if (!compilers && !isLambda(method.getKey())) {
        out.text(method.getValue().name).include(printOf(method.getKey()));
      }
    }
    return out.print();
  }

  String name() {
    return type.name;
  }

  List<String> parents() {
    List<String> parents = new ArrayList<>(type.interfaces);
    parents.add(type.superName);
    return parents;
  }

  boolean hasNames() {
    return hasNames;
  }

  boolean isUnique(MethodNode method) {
    return !isBridge(method) && overloads.getOrDefault(method.name, 0) == 1;
  }

  @Nullable MethodNode method(String signature) {
    return methods.get(signature);
  }

  @Nullable InnerClassNode localClassMadeBy(AbstractInsnNode node) {
    return node.getOpcode() == Opcodes.NEW ? localClasses.get(((TypeInsnNode) node).desc) : null;
  }

  /** Returns one of its local classes, or null if its loader does not show that. */
  @Nullable ClassOutline read(String name) {
    ClassInfo info = index.find(name);
    try {
      byte[] bytes = info == null ? null : info.file();
      ClassOutline local = bytes == null ? null : new ClassOutline(bytes, index);
      return local != null && local.name().equals(name) ? local : null;
    } catch (IOException e) {
      return null;
    }
  }

  private void findLambdaBodies(MethodNode method) {
    for (AbstractInsnNode node : method.instructions) {
      List<Object> arguments =
          node instanceof InvokeDynamicInsnNode site
              ? Lambda.argumentsOf(site.bsm, site.bsmArgs)
              : null;
      if (arguments != null
          && arguments.get(1) instanceof Handle target
          && target.getOwner().equals(type.name)
          && !MethodNames.readable(target.getName()).equals(target.getName())) {
        lambdaBodies.add(target.getName() + target.getDesc());
      }
    }
  }

  private static boolean hasNoLocals(MethodNode method) {
    return method.maxLocals == 0 || method.instructions.size() == 0;
  }

  private static boolean isBridge(MethodNode method) {
    return (method.access & Opcodes.ACC_BRIDGE) != 0;
  }
}
