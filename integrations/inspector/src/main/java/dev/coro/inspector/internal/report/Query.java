package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import dev.coro.internal.inspect.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a page asks to see.
 *
 * @param filter a part of a name, a wait, a place or a scope's name, in any case; or {@code #id}
 * @param site the key of the one {@link Site} to show in the tree, or empty
 * @param folded the keys of the rows whose children are hidden
 * @param selected the id of the coroutine to show in full, or 0
 */
public record Query(String filter, String site, Set<String> folded, long selected) {
  List<Snapshot> matches(Census census) {
    String wanted = filter.strip().toLowerCase(Locale.ROOT);
    if (wanted.isEmpty()) {
      return census.coroutines();
    }
    Map<Object, Boolean> known = new HashMap<>(); // most coroutines share their texts
    Predicate<Object> fits =
        text ->
            known.computeIfAbsent(
                text, t -> t.toString().toLowerCase(Locale.ROOT).contains(wanted));
    return census.coroutines().stream()
        .filter(
            coroutine -> {
              Snapshot.OfScope scope = census.scopes().get(coroutine.scope());
              return fits.test(coroutine.name())
                  || fits.test(coroutine.awaited())
                  || coroutine.calls().stream().anyMatch(call -> fits.test(call.place()))
                  || (scope != null && scope.parent() != 0 && fits.test(scope.name()))
                  || (wanted.startsWith("#") && wanted.equals("#" + coroutine.id()));
            })
        .toList();
  }
}
