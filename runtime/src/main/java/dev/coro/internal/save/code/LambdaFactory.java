package dev.coro.internal.save.code;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.script.Site;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the lambdas of one saved site anew, each from the values that it had captured. */
final class LambdaFactory {
  final FoundSite found;

  /** The type of the present site, and for each of its captures the index of the old one. */
  private @Nullable MethodType type;

  private int[] sources = {};

  LambdaFactory(FoundSite found) {
    this.found = found;
  }

  /** Reads the captured values, and returns the lambda, or a {@link Missing}. */
  Object make(Input in) {
    @Nullable Object[] saved = new Object[found.old().captures().size()];
    in.loading().charge(32 + 16L * saved.length);
    for (int i = 0; i < saved.length; i++) {
      saved[i] = in.refOrMissing();
    }
    Maker maker = found.maker();
    String problem;
    if (maker == null) {
      problem = found.problem();
    } else if (!maker.canMake()) {
      problem = found.subject() + " cannot be made, as its class was not woven for saved games";
    } else {
      @Nullable Object[] captured = new Object[maker.site().captures().size()];
      problem = capture(maker, saved, captured);
      if (problem.isEmpty()) {
        if (found.changed()) {
          in.loading().changed(found.subject() + " has changed");
        }
        return maker.make(captured);
      }
    }
    in.loading().charge(256L + problem.length());
    return new Missing(problem);
  }

  /** Fills the last array, and returns what is wrong, or "". */
  private String capture(Maker maker, @Nullable Object[] saved, @Nullable Object[] captured) {
    List<String> names = maker.site().captures();
    if (type == null) {
      type = maker.type();
      sources = new int[names.size()];
      Arrays.setAll(sources, i -> sourceOf(i, names.get(i)));
    }
    for (int i = 0; i < captured.length; i++) {
      String name = names.get(i).isEmpty() ? "a value" : names.get(i);
      if (sources[i] < 0) {
        return found.subject() + " now captures " + name + ", which is not in the save";
      }
      if (saved[sources[i]] instanceof Missing lost) {
        return lost.problem();
      }
      captured[i] = Values.fit(saved[sources[i]], type.parameterType(i));
      boolean isReceiver = name.equals("this") || name.equals(Site.RECEIVER);
      if (captured[i] == Values.MISFIT || (isReceiver && captured[i] == null)) {
        return found.subject() + " captures " + name + " with another type than the save has";
      }
    }
    return "";
  }

  private int sourceOf(int index, String name) {
    List<String> old = found.old().captures();
    if (!found.changed()) {
      return index < old.size() ? index : -1;
    }
    return name.isEmpty() ? -1 : old.indexOf(name);
  }
}
