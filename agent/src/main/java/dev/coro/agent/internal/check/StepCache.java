package dev.coro.agent.internal.check;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Reads the steps of methods on demand, once each. */
public final class StepCache {
  private final Targets targets;
  private final Map<Targets.Target, List<Step>> known = new HashMap<>();
  private final Map<ClassInfo, Map<String, List<AbstractInsnNode>>> stored = new HashMap<>();
  private @Nullable ClassInfo latest;
  private ClassNode latestNode = new ClassNode();

  public StepCache(Analysis analysis) {
    this.targets = new Targets(analysis);
  }

  Targets targets() {
    return targets;
  }

  List<Step> of(Targets.Target target) throws IOException {
    List<Step> steps = known.get(target);
    if (steps == null) {
      steps = read(target);
      known.put(target, steps);
    }
    return steps;
  }

  /** Returns whether a method has been given a twin already. */
  boolean hasTwin(Targets.Target target) throws IOException {
    String twin = target.method().name + RuntimeNames.twinDescriptor(target.method().descriptor);
    return target.owner().pool.woven
        && parse(target.owner()).methods.stream()
            .anyMatch(method -> twin.equals(method.name + method.desc));
  }

  /** Returns the classes that a class of the program refers to. */
  List<String> classesNamedBy(ClassInfo info) throws IOException {
    byte[] bytes = info.file();
    try {
      return bytes == null ? List.of() : ConstantPool.classes(ClassFiles.reader(bytes));
    } catch (RuntimeException e) {
      throw corrupt(info, e);
    }
  }

  /** Returns the sites of a class whose lambdas go straight into a field of this name. */
  List<AbstractInsnNode> lambdasPutIn(ClassInfo owner, String field) throws IOException {
    Map<String, List<AbstractInsnNode>> byField = stored.get(owner);
    if (byField == null) {
      byField = storedLambdas(parse(owner));
      stored.put(owner, byField);
    }
    return byField.getOrDefault(field, List.of());
  }

  private static Map<String, List<AbstractInsnNode>> storedLambdas(ClassNode owner) {
    Map<String, List<AbstractInsnNode>> byField = new HashMap<>();
    for (MethodNode method : owner.methods) {
      for (AbstractInsnNode node : method.instructions) {
        if (node instanceof InvokeDynamicInsnNode
            && node.getNext() instanceof FieldInsnNode put
            && (put.getOpcode() == Opcodes.PUTFIELD || put.getOpcode() == Opcodes.PUTSTATIC)) {
          byField.computeIfAbsent(put.name, name -> new ArrayList<>()).add(node);
        }
      }
    }
    return byField;
  }

  private List<Step> read(Targets.Target target) throws IOException {
    try {
      ClassNode owner = parse(target.owner());
      for (MethodNode method : owner.methods) {
        if (target.method().signature().equals(method.name + method.desc)
            && method.instructions.size() > 0) {
          return new StepReader(owner, method, targets).read();
        }
      }
    } catch (AnalyzerException e) {
      // The verifier will refuse this method, so none of its waits is ever reached.
    } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
      throw corrupt(target.owner(), e);
    }
    return List.of();
  }

  private ClassNode parse(ClassInfo info) throws IOException {
    if (!info.equals(latest)) {
      latest = info;
      latestNode = new ClassNode();
      byte[] bytes = info.file();
      try {
        if (bytes != null) {
          ClassFiles.reader(bytes).accept(latestNode, ClassReader.SKIP_FRAMES);
          Corruption.check(latestNode);
        }
      } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
        throw corrupt(info, e);
      }
    }
    return latestNode;
  }

  private static Refusal corrupt(ClassInfo info, Throwable cause) {
    String where = info.source == null ? "" : " in " + info.source;
    return new Refusal(
        info.name + ".class" + where + " is corrupt (" + cause + "). Compile it again.", cause);
  }
}
