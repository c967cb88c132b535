package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.lang.module.ModuleDescriptor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Opcodes;

/** Answers the weaver's questions about the classes of one loader. */
public final class Plan {
  private static final Set<String> JAVA_BASE = Object.class.getModule().getPackages();

  private final Analysis analysis;
  private final ClassIndex index;
  private final boolean complete;
  private final boolean forLinking;

  /** The packages that named modules do not export to all, each with its module. */
  private final Map<String, String> concealed;

  /** The module of each package, as far as that matters for {@link #concealed}. */
  private final Map<String, String> modules;

  /**
   * Makes a plan.
   *
   * @param complete whether the index has just the classes that there will be at run time
   */
  public Plan(Analysis analysis, boolean complete, Collection<ModuleDescriptor> descriptors) {
    this(analysis, complete, false, descriptors);
  }

  private Plan(
      Analysis analysis,
      boolean complete,
      boolean forLinking,
      Collection<ModuleDescriptor> descriptors) {
    this.forLinking = forLinking;
    this.analysis = analysis;
    this.index = analysis.index();
    this.complete = complete;
    this.concealed = new ConcurrentHashMap<>();
    this.modules = new ConcurrentHashMap<>();
    addModules(descriptors);
  }

  /**
   * Makes a plan for the linker. Its calls are plain ones, which may name absent types, and it
   * makes public the types that a twin could not access.
   */
  public static Plan forLinking(Analysis analysis) {
    return new Plan(analysis, true, true, List.of());
  }

  public boolean isForLinking() {
    return forLinking;
  }

  /** Takes note of what more modules export. */
  public void addModules(Collection<ModuleDescriptor> descriptors) {
    for (ModuleDescriptor module : descriptors) {
      for (String contained : module.packages()) {
        modules.put(contained, module.name());
        if (!module.isAutomatic()) {
          concealed.put(contained, module.name());
        }
      }
      for (ModuleDescriptor.Exports exported : module.exports()) {
        if (!exported.isQualified()) {
          concealed.remove(exported.source());
        }
      }
    }
  }

  public Analysis analysis() {
    return analysis;
  }

  /** Returns whether classes are to get all that saved games need. */
  public boolean saves() {
    return analysis.saves();
  }

  /** Returns whether a twin in {@code host} should try to call the twin of this call's target. */
  public boolean mayWait(String host, Call call) {
    if (call.name().startsWith("<") || call.owner().startsWith("[")) {
      return false;
    }
    return RuntimeNames.isRuntime(host) ? mayWaitInRuntime(host, call) : analysis.mayWait(call);
  }

  /** Returns whether this is the one primitive wait, which only the runtime calls. */
  public boolean isSuspend(String host, Call call) {
    return RuntimeNames.isRuntime(host)
        && RuntimeMember.SUSPEND.is(RuntimeNames.CARRIER, call.name(), call.descriptor())
        && index.supertypes(call.owner()).contains(RuntimeNames.CARRIER);
  }

  private boolean mayWaitInRuntime(String host, Call call) {
    if (!RuntimeNames.isRuntime(call.owner())) {
      return host.equals(RuntimeNames.STAND_INS)
          && KnownStandIns.isCallback(call.owner(), call.signature());
    }
    ClassInfo owner = index.find(call.owner());
    MethodInfo method = owner == null ? null : owner.methods().get(call.signature());
    return isSuspend(host, call) || (method != null && method.isMarked());
  }

  /**
   * Returns the classes of a descriptor that may fail to load where {@code host} runs. A plain call
   * may name such a class, but a linked one may not.
   */
  public Set<String> mayBeAbsent(String host, String descriptor) {
    Set<String> doubtful = new LinkedHashSet<>();
    for (String name : classesIn(descriptor)) {
      if (!forLinking
          && !RuntimeNames.isRuntime(name)
          && !index.supertypes(host).contains(name)
          && !(complete && hasWholeHierarchy(name))) {
        doubtful.add(name);
      }
    }
    return doubtful;
  }

  private boolean hasWholeHierarchy(String name) {
    for (String type : index.supertypes(name)) {
      if (!isInJavaBase(type) && index.find(type) == null) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a class may name, in a cast or a method type, all classes of a descriptor. */
  public boolean canAccess(String host, String descriptor) {
    if (forLinking) {
      return true;
    }
    String own = RuntimeNames.packageOf(host);
    for (String name : classesIn(descriptor)) {
      ClassInfo info = index.find(name);
      String other = RuntimeNames.packageOf(name);
      String hiddenIn = concealed.get(RuntimeNames.dotted(other));
      boolean exported = hiddenIn == null || hiddenIn.equals(modules.get(RuntimeNames.dotted(own)));
      boolean samePackage =
          other.equals(own) && (info == null || index.owns(info) || RuntimeNames.isRuntime(host));
      if (!samePackage
          && !(exported && (info == null || (info.access & Opcodes.ACC_PUBLIC) != 0))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the classes that a descriptor names, but for the JDK's core, which is always there. */
  private static List<String> classesIn(String descriptor) {
    List<String> names = new ArrayList<>();
    int start = descriptor.indexOf('L');
    while (start >= 0) {
      int end = descriptor.indexOf(';', start);
      String name = descriptor.substring(start + 1, end);
      if (!isInJavaBase(name)) {
        names.add(name);
      }
      start = descriptor.indexOf('L', end);
    }
    return names;
  }

  private static boolean isInJavaBase(String name) {
    return name.startsWith("java/")
        && JAVA_BASE.contains(RuntimeNames.dotted(RuntimeNames.packageOf(name)));
  }
}
