package dev.coro.agent.internal.check;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Reads the steps of methods on demand, once each. */
public final class StepCache {
  /** Serves the class file of an indexed class. */
  public interface Files {
    byte @Nullable [] read(ClassInfo info) throws IOException;
  }

  private final Files files;
  private final Targets targets;
  private final Map<Targets.Target, List<Step>> known = new HashMap<>();
  private @Nullable ClassInfo latest;
  private ClassNode latestNode = new ClassNode();

  StepCache(Files files, Targets targets) {
    this.files = files;
    this.targets = targets;
  }

  List<Step> of(Targets.Target target) throws IOException {
    List<Step> steps = known.get(target);
    if (steps == null) {
      steps = read(target);
      known.put(target, steps);
    }
    return steps;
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
    }
    return List.of();
  }

  private ClassNode parse(ClassInfo info) throws IOException {
    if (!info.equals(latest)) {
      latest = info;
      latestNode = new ClassNode();
      byte[] bytes = files.read(info);
      try {
        if (bytes != null) {
          ClassFiles.reader(bytes).accept(latestNode, ClassReader.SKIP_FRAMES);
        }
      } catch (RuntimeException e) {
        throw new Refusal(info.name + ".class is corrupt (" + e + "). Compile it again.", e);
      }
    }
    return latestNode;
  }
}
