package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;

/**
 * Weaves a program and the runtime anew, whatever release has woven them, and then replaces each
 * site of a bootstrap method with a plain call.
 */
public final class Linker {
  private final Classes classes = new Classes();
  private final Analysis analysis;
  private final LinkOptions options;
  private final Log log;

  /** Takes the analysis of the program together with its libraries. */
  public Linker(Analysis analysis, LinkOptions options, Log log) {
    this.analysis = analysis;
    this.options = options;
    this.log = log;
  }

  /**
   * Returns all classes of the linked program. Both maps are by internal name.
   *
   * @param leftAlone the classes that are not to be woven
   * @throws Refusal if a class cannot be linked
   */
  public Map<String, byte[]> link(SortedMap<String, byte[]> program, Predicate<String> leftAlone)
      throws IOException {
    Hierarchy hierarchy = new Hierarchy(analysis.index());
    Set<String> used = Admission.runtimeClassesNamedBy(program, analysis.index(), log);
    GdxViews gdx = new GdxViews(classes, hierarchy, program.keySet());
    Map<String, byte[]> runtime =
        RuntimeClasses.select(used, new Folding(options.target(), gdx.isPresent()));
    hierarchy.add(runtime.values());
    program.forEach(classes::add);
    runtime.forEach(classes::add);
    List<String> given = classes.names();

    Weaver weaver = new Weaver(Plan.forLinking(analysis), log, false);
    for (String name : given) {
      ClassInfo info = hierarchy.get(name);
      if (info.pool.woven
          || runtime.containsKey(name)
          || (!leftAlone.test(name) && analysis.concerns(info.pool))) {
        weave(weaver, name, hierarchy);
      }
    }
    Dispatchers dispatchers = new Dispatchers(classes, hierarchy);
    Accessors accessors = new Accessors(classes, hierarchy);
    Calls calls = new Calls(hierarchy, accessors, dispatchers);
    Functions functions = new Functions(classes, hierarchy, calls, options);
    Lowering lowering = new Lowering(classes, hierarchy, calls, functions, options);
    for (String name : given) {
      lowering.lower(name);
    }
    new Behaviours(classes, hierarchy).mark(given);
    new NamedMethods(classes, hierarchy, functions).write(program.keySet());
    accessors.finish();
    hierarchy.add(functions.classFiles());
    if (dispatchers.haveStandIn(program.keySet())) {
      new ForEachClasses(classes, hierarchy).mark(classes.names());
    }
    gdx.write(lowering.keepsIterators(), log);
    dispatchers.write(hierarchy.bySupertype(classes.names()));
    if (options.target() == LinkTarget.TEAVM) {
      TeaVm.adapt(classes);
    }
    Folding.markLinked(classes.edit(LinkedNames.PLATFORM));
    Publicity.widen(classes, hierarchy);
    SerialVersions.pin(classes, hierarchy, program);
    return classes.toBytes();
  }

  private void weave(Weaver weaver, String name, Hierarchy hierarchy) throws Refusal {
    byte[] bytes = classes.bytes(name);
    try {
      Weaver.Woven woven = weaver.weave(bytes);
      if (woven != null) {
        classes.add(name, woven.bytes());
        hierarchy.setWoven(name, woven.twins());
      }
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      throw new Refusal(
          RuntimeNames.dotted(name)
              + " cannot be linked ("
              + ClassFiles.explain(bytes, e)
              + "). Compile it again, or move it from IN to the class path.",
          e);
    }
  }
}
