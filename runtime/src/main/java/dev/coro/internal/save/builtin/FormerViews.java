package dev.coro.internal.save.builtin;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The owners of views that still work, but that their map no longer hands out, as it forgot them
 * when its table was shrunk. Nothing is kept alive.
 */
final class FormerViews {
  private record Pair(WeakReference<Object> view, WeakReference<Object> map) {}

  private static final List<Pair> PAIRS = new ArrayList<>();
  private static int pruneAt = 64;

  private FormerViews() {}

  static synchronized void note(Object map, List<Object> views) {
    if (PAIRS.size() > pruneAt) {
      PAIRS.removeIf(pair -> pair.view().refersTo(null));
      pruneAt = 64 + 2 * PAIRS.size();
    }
    views.forEach(view -> PAIRS.add(new Pair(new WeakReference<>(view), new WeakReference<>(map))));
  }

  /** The map of such a view, or null. */
  static synchronized @Nullable Object ownerOf(Object view) {
    for (Pair pair : PAIRS) {
      if (pair.view().refersTo(view)) {
        return pair.map().get();
      }
    }
    return null;
  }
}
