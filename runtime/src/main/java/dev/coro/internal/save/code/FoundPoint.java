package dev.coro.internal.save.code;

import dev.coro.internal.script.Point;
import org.jspecify.annotations.Nullable;

/**
 * What has become of a point at which old calls wait.
 *
 * @param within null for a record of the runtime's
 * @param subject what messages call its method
 * @param label the nearest above it in the old code, or empty
 * @param route null if those calls are stranded
 * @param problem why they are
 * @param calleeNeverWaits whether that is only because what they call no longer waits
 */
record FoundPoint(
    @Nullable FoundScript within,
    String subject,
    String label,
    Held held,
    @Nullable Route route,
    String problem,
    boolean calleeNeverWaits) {
  static FoundPoint of(FoundScript within, SavedPoint saved, Held held) {
    Comparison comparison = within.comparison();
    int point = comparison == null ? -1 : comparison.find(saved);
    String problem =
        comparison == null
            ? within.problem()
            : problemOf(within.subject(), comparison, saved.point(), point);
    Route route = null;
    if (comparison != null && problem.isEmpty()) {
      route =
          comparison.unchanged
              ? Route.byPlace(held, comparison.script, point)
              : Route.byName(held, comparison.script, point, comparison);
    }
    return new FoundPoint(
        within,
        within.subject(),
        saved.label(),
        held,
        route,
        problem,
        comparison != null && comparison.unchanged && point < 0);
  }

  static FoundPoint ofRecord(Script script, int point, Held held) {
    return new FoundPoint(
        null,
        script.twin().recordName(),
        "",
        held,
        Route.byName(held, script, point, null),
        "",
        false);
  }

  private static String problemOf(String subject, Comparison comparison, Point old, int point) {
    if (comparison.unchanged) {
      return point >= 0 ? "" : old.callee() + ", which " + subject + " calls, no longer waits";
    } else if (!comparison.haveNames()) {
      return subject
          + " has changed, and one of its versions was compiled without the names of its locals (javac -g)";
    } else if (point < 0) {
      return subject
          + " has changed, and its call of "
          + old.callee()
          + " is gone, or cannot be told from another (a label above it would tell)";
    } else if (!comparison.prints.same(
        old.handlers(), comparison.script.twin().points().get(point).handlers())) {
      return subject + " has other catch or finally blocks round its call of " + old.callee();
    }
    return "";
  }
}
