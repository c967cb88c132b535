package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import dev.coro.inspector.internal.probe.Place;
import dev.coro.inspector.internal.probe.Stack;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.WaitDescriptions;
import dev.coro.internal.schedule.TaskState;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the coroutines with a text, in any case: in their row, in the row of a scope that they are
 * in, in any of their calls, or among their locals. An id, an age or the scheduler's name, which
 * would find too many, has to be given whole.
 */
final class Filter {
  private final String wanted;

  // Most coroutines share their texts.
  private final Map<String, Boolean> texts = new HashMap<>();
  private final Map<Stack, Boolean> stacks = new HashMap<>();
  private final Map<Long, Boolean> scopes = new HashMap<>();

  private Filter(String wanted, Census census) {
    this.wanted = wanted;
    for (Snapshot.OfScope scope : new TreeMap<>(census.scopes()).values()) { // parents first
      scopes.put(
          scope.id(),
          scopes.getOrDefault(scope.parent(), false)
              || (scope.parent() == 0 ? wanted.equalsIgnoreCase(scope.name()) : fits(scope.name()))
              || wanted.equals("scope " + scope.id())
              || (scope.paused() && fits("paused"))
              || (scope.timeScale() != 1 && wanted.equals(tagOf(scope.timeScale()))));
    }
  }

  private static String tagOf(double scale) {
    return String.format(Locale.ROOT, "%.2f", scale).replaceFirst("\\.?0+$", "") + "×";
  }

  static List<Census.Entry> apply(String text, Census census) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    return wanted.isEmpty()
        ? census.coroutines()
        : census.coroutines().stream().filter(new Filter(wanted, census)::matches).toList();
  }

  private boolean matches(Census.Entry coroutine) {
    TaskState state = coroutine.state();
    return scopes.getOrDefault(coroutine.scope(), false)
        || stacks.computeIfAbsent(coroutine.stack(), this::hasCall)
        || fits(state.name())
        || fits(WaitDescriptions.awaited(state))
        || fits(WaitDescriptions.remaining(state))
        || coroutine.locals().toLowerCase(Locale.ROOT).contains(wanted)
        || wanted.equals("#" + state.id())
        || wanted.replace(",", "").equals(Integer.toString(state.age()));
  }

  private boolean hasCall(Stack stack) {
    for (Stack call : stack.path()) {
      Place place = call.place;
      if (fits(place.full()) || fits(place.method() + place.line())) {
        return true;
      }
    }
    return false;
  }

  private boolean fits(String text) {
    return texts.computeIfAbsent(text, key -> key.toLowerCase(Locale.ROOT).contains(wanted));
  }
}
