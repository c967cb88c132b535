package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.KnownIterators;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.internal.frame.Contract;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Refuses the classes that cannot be linked, and finds what the others need of the runtime. */
final class Admission {
  private static final Pattern MARKER =
      Pattern.compile(Pattern.quote(Contract.MARKER) + "(\\d{1,9})");

  /** The packages that exist to link and diagnose at run time, or to save. */
  private static final Pattern JVM_ONLY =
      Pattern.compile(
          RuntimeNames.AGENT
              + ".*|"
              + RuntimeNames.INTERNAL
              + "(define|diagnose|link|save|script)/.*");

  private static final String BOOTSTRAPS =
      RuntimeNames.BOOTSTRAPS.substring(RuntimeNames.API.length() - 1);

  private Admission() {}

  static Set<String> runtimeClassesNamedBy(Map<String, byte[]> program, ClassIndex index, Log log)
      throws Refusal {
    Set<String> used = new TreeSet<>();
    for (Map.Entry<String, byte[]> file : program.entrySet()) {
      String name = file.getKey();
      ClassReader reader = ClassFiles.reader(file.getValue());
      ConstantPool pool = Objects.requireNonNull(index.find(name)).pool;
      if (pool.woven) {
        requireKnownContract(name, reader);
      }
      if (pool.mentionsSaves) {
        log.warn("saves", RuntimeNames.dotted(name) + " uses dev.coro.save. " + NoSaves.MESSAGE);
      }
      for (String named : ConstantPool.classes(reader)) {
        if (admit(name, named)) {
          used.add(named);
        }
      }
    }
    return used;
  }

  /** Returns whether a class that another names is one of the runtime's that has to be kept. */
  private static boolean admit(String user, String named) throws Refusal {
    if (named.equals(RuntimeNames.BOOTSTRAPS)
        || named.equals(RuntimeNames.NOTES)
        || named.equals(KnownIterators.TRACKING)) {
      return false; // lowering removes these
    } else if (named.startsWith(LinkedNames.PLATFORM_PACKAGE)
        || named.startsWith(LinkedNames.PACKAGE)) {
      throw refusal(user, "has been linked already. Link the classes that it was made from.");
    } else if (JVM_ONLY.matcher(named).matches()) {
      throw refusal(
          user,
          "uses "
              + RuntimeNames.dotted(named)
              + ", which only works unlinked. Take its jar out of IN.");
    } else if (named.endsWith(BOOTSTRAPS)
        && user.startsWith(named.substring(0, named.length() - BOOTSTRAPS.length()))) {
      throw refusal(
          user, "belongs to a relocated copy of coro. Link first, and relocate the output.");
    }
    return RuntimeNames.isRuntime(named);
  }

  private static void requireKnownContract(String name, ClassReader reader) throws Refusal {
    ClassNode node = new ClassNode();
    reader.accept(node, ClassReader.SKIP_CODE);
    for (MethodNode method : node.methods) {
      Matcher marker = MARKER.matcher(method.name);
      if (marker.matches() && Integer.parseInt(marker.group(1)) > Contract.VERSION) {
        throw refusal(
            name,
            "was woven for version "
                + marker.group(1)
                + " of coro's contract, and this release knows only version "
                + Contract.VERSION
                + ". Link with the coro-agent.jar that wove it.");
      }
    }
    for (String named : ConstantPool.classes(reader)) {
      if (named.endsWith(BOOTSTRAPS) && !named.equals(RuntimeNames.BOOTSTRAPS)) {
        throw refusal(
            name, "was woven for a relocated copy of coro. Link first, and relocate the output.");
      }
    }
  }

  private static Refusal refusal(String name, String why) {
    return new Refusal(RuntimeNames.dotted(name) + " cannot be linked: it " + why);
  }
}
