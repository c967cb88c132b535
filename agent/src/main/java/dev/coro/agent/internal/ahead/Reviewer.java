package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.check.Checker;
import dev.coro.agent.internal.check.MissingTypes;
import dev.coro.agent.internal.check.Passage;
import dev.coro.agent.internal.check.Passages;
import dev.coro.agent.internal.check.StepCache;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Runs all checks on a program, and words what they find. */
record Reviewer(Analysis analysis, Mixins mixins, Exclusions exclusions) {
  Review review(List<ClassInfo> all) throws IOException {
    List<ClassInfo> classes = all.stream().filter(info -> !RuntimeNames.isOurs(info.name)).toList();
    List<ClassInfo> woven = classes.stream().filter(info -> !leavesAlone(info.name)).toList();
    List<ClassInfo> copied = classes.stream().filter(info -> mixins.contain(info.name)).toList();
    StepCache steps = new StepCache(analysis);
    Passages passages = Passages.find(steps, woven, copied);

    List<String> others = new ArrayList<>();
    MissingTypes.describe(analysis.index(), woven).ifPresent(others::add);
    for (ClassInfo info : classes) {
      if (leavesAlone(info.name) && info.pool.woven) {
        others.add(
            RuntimeNames.dotted(info.name)
                + " is a mixin or is excluded, but has been woven before. Compile it again.");
      }
    }
    passages.inMixins().forEach(passage -> others.add(waitInMixin(passage)));
    Map<Path, List<Passage>> byLibrary = new TreeMap<>();
    for (Passage passage : passages.intoUnwovenCode()) {
      ClassSource source = passage.owner().source;
      if (source != null) {
        byLibrary.computeIfAbsent(Libraries.pathOf(source), path -> new ArrayList<>()).add(passage);
      } else if (!mixins.contain(passage.owner().name)) {
        others.add(waitInExcluded(passage));
      }
    }
    List<UnwovenLibrary> libraries = new ArrayList<>();
    byLibrary.forEach((path, found) -> libraries.add(new UnwovenLibrary(path, found)));
    return new Review(Checker.check(steps, woven), libraries, others);
  }

  /** Returns whether a class of the input is not to be woven. Takes an internal name. */
  boolean leavesAlone(String name) {
    return mixins.contain(name) || exclusions.contain(name);
  }

  private static String waitInMixin(Passage passage) {
    return passage.method()
        + " leads to a wait, but a mixin is not woven, so that wait fails. Move the code that"
        + " waits, with the lambda that starts it, into an ordinary class, and let the mixin call"
        + " the method that starts it."
        + passage.trace();
  }

  private static String waitInExcluded(Passage passage) {
    return "A wait is reached through "
        + passage.method()
        + ", which is excluded, so that wait fails. Narrow the exclusion, or wait elsewhere."
        + passage.trace();
  }
}
