package dev.coro.internal.save.code;

import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Finds the present form of old methods, lambdas and local classes. It never goes by a number. */
final class Finder {
  private final Prints prints;
  private final LongConsumer charge;

  /** Makes a finder, which tells the second parameter of the bytes that it is about to take. */
  Finder(Prints prints, LongConsumer charge) {
    this.prints = prints;
    this.charge = charge;
  }

  /**
   * Finds a method by its type, or else by its name alone if that is unique before and after.
   *
   * @param method its present name, as {@code a.B#m}
   * @param host that class, or null if it is missing
   */
  FoundScript method(String method, @Nullable Class<?> host, Outline old, boolean renamed) {
    ClassTable table = host == null ? null : ClassTable.of(host);
    String name = method.substring(method.indexOf('#') + 1);
    List<Script> named = new ArrayList<>();
    for (Script script : table == null ? List.<Script>of() : table.scripts) {
      if (!script.body.isLambda() && script.outline().name().equals(name)) {
        named.add(script);
      }
    }
    Script found =
        named.stream()
            .filter(script -> prints.same(old.type(), script.outline().type()))
            .findFirst()
            .or(
                () ->
                    named.stream()
                        .filter(script -> old.unique() && script.outline().unique())
                        .findFirst())
            .orElse(null);
    if (found != null) {
      return new FoundScript(
          method,
          method,
          renamed,
          found.allMakers(),
          new Comparison(old, found, prints, charge),
          "");
    }
    List<Maker> ofOverloads =
        named.stream().flatMap(script -> script.allMakers().stream()).toList();
    return new FoundScript(
        method, method, renamed, ofOverloads, null, whyMissing(method, host, table, named));
  }

  /** Finds a site by its code, wherever in its method that is now, or else by its statement. */
  FoundSite site(FoundScript within, Site old) {
    Comparison comparison = within.comparison();
    Maker aligned = comparison == null ? null : aligned(comparison, old);
    if (aligned != null
        && isEqual(old, aligned)
        && aligned.site().className().equals(old.className())) {
      return new FoundSite(within, old, aligned, false);
    }
    Maker named = old.className().isEmpty() ? null : onlyNamed(within.makers(), old.className());
    if (named != null) {
      return new FoundSite(within, old, named, !isEqual(old, named));
    }
    for (Maker maker : within.makers()) {
      if (isEqual(old, maker)) {
        return new FoundSite(within, old, maker, false);
      }
    }
    boolean sure =
        comparison != null
            && aligned != null
            && prints.same(old.siblings(), aligned.site().siblings())
            && !comparison.isDisplaced(old.spot().statement());
    return new FoundSite(within, old, sure ? aligned : null, true);
  }

  /** Finds the body of a lambda. */
  FoundScript body(FoundSite site, Outline old) {
    Script body = site.maker() == null ? null : site.maker().body();
    Comparison comparison = body == null ? null : new Comparison(old, body, prints, charge);
    FoundScript within = site.within();
    return new FoundScript(
        within.method(),
        site.subject(),
        within.renamed(),
        within.makers(),
        comparison,
        site.problem());
  }

  private static @Nullable Maker aligned(Comparison comparison, Site old) {
    for (Maker maker : comparison.script.makers) {
      if (comparison.corresponds(old.spot(), maker.site().spot())) {
        return maker;
      }
    }
    return null;
  }

  private boolean isEqual(Site old, Maker maker) {
    return prints.same(old.code(), maker.site().code());
  }

  private static @Nullable Maker onlyNamed(List<Maker> makers, String className) {
    List<Maker> named =
        makers.stream().filter(maker -> maker.site().className().equals(className)).toList();
    return named.stream().map(Maker::className).distinct().count() == 1 ? named.get(0) : null;
  }

  private static String whyMissing(
      String method, @Nullable Class<?> host, @Nullable ClassTable table, List<Script> named) {
    String rename = " (if it has a new name, give that with renamed(...))";
    if (host == null) {
      return "the class of " + method + " is no longer in the game" + rename;
    } else if (table == null) {
      return method + " no longer waits or has lambdas, or its class was not woven for saved games";
    } else if (named.isEmpty()) {
      return method + " has been removed, or no longer waits or has lambdas" + rename;
    }
    return method + " has other parameters, and its name is not unique";
  }
}
