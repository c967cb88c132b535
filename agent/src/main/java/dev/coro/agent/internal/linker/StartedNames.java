package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** The names that a program may pass to {@code Behaviour.startCoroutine}. */
final class StartedNames {
  private static final String NAME = "startCoroutine";
  private static final String TYPE =
      "(Ljava/lang/String;[Ljava/lang/Object;)L" + RuntimeNames.API + "Coroutine;";

  private final Set<String> constants = new HashSet<>();
  private boolean computed;

  StartedNames(Classes classes, Hierarchy hierarchy, Set<String> program) {
    for (String name : program) {
      for (MethodInfo method : hierarchy.get(name).methods().values()) {
        computed |= method.lambdas.stream().map(Lambda::target).anyMatch(StartedNames::starts);
      }
      if (hierarchy.get(name).methods().values().stream()
          .flatMap(method -> method.calls.stream())
          .anyMatch(StartedNames::starts)) {
        Classes.parse(classes.bytes(name)).methods.forEach(method -> scan(name, method));
      }
    }
  }

  boolean contain(String name) {
    return computed || constants.contains(name);
  }

  private static boolean starts(Call call) {
    return call.name().equals(NAME) && call.descriptor().equals(TYPE);
  }

  private void scan(String owner, MethodNode method) {
    if (RuntimeNames.isWovenIn(method.name, method.desc)) {
      return; // its original has the same calls
    }
    Frame<SourceValue>[] frames;
    try {
      frames = new Analyzer<>(new SourceInterpreter()).analyze(owner, method);
    } catch (AnalyzerException e) {
      computed = true;
      return;
    }
    for (int i = 0; i < frames.length; i++) {
      if (frames[i] != null
          && method.instructions.get(i) instanceof MethodInsnNode call
          && starts(Call.of(call))) {
        for (AbstractInsnNode source : frames[i].getStack(frames[i].getStackSize() - 2).insns) {
          if (source instanceof LdcInsnNode constant && constant.cst instanceof String text) {
            constants.add(text);
          } else {
            computed = true;
          }
        }
      }
    }
  }
}
