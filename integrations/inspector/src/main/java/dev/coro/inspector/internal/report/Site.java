package dev.coro.inspector.internal.report;

import dev.coro.internal.inspect.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The coroutines that wait at one line of the program.
 *
 * @param place null for those that are in none of the program's methods
 * @param awaited what the oldest waits for
 * @param oldest its age in frames
 */
record Site(String key, @Nullable StackTraceElement place, String awaited, int count, int oldest) {
  /** Groups coroutines that are in start order, and returns the most crowded site first. */
  static List<Site> of(List<Snapshot> coroutines) {
    Map<@Nullable StackTraceElement, List<Snapshot>> groups = new LinkedHashMap<>();
    for (Snapshot coroutine : coroutines) {
      groups.computeIfAbsent(placeOf(coroutine), place -> new ArrayList<>()).add(coroutine);
    }
    return groups.values().stream()
        .map(group -> of(group.get(0), group.size()))
        .sorted(Comparator.comparingInt(Site::count).reversed())
        .toList();
  }

  private static Site of(Snapshot oldest, int count) {
    return new Site(keyOf(oldest), placeOf(oldest), oldest.awaited(), count, oldest.age());
  }

  static String keyOf(Snapshot coroutine) {
    return String.valueOf(placeOf(coroutine));
  }

  static @Nullable StackTraceElement placeOf(Snapshot coroutine) {
    return coroutine.calls().isEmpty() ? null : coroutine.calls().get(0).place();
  }
}
