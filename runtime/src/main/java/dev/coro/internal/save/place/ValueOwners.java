package dev.coro.internal.save.place;

import dev.coro.internal.save.jvm.Origins;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the map whose {@code values()} a collection is, among the maps that a walk knows of. */
final class ValueOwners {
  private final IdentityHashMap<Object, Map<?, ?>> ownerOf = new IdentityHashMap<>();
  private final List<Object> orphans = new ArrayList<>();
  private int seen;

  /** The map, or null if none is known so far. */
  @Nullable Map<?, ?> of(Collection<?> values, List<Object> known) {
    learn(known);
    Map<?, ?> owner = ownerOf.get(values);
    if (owner == null) {
      orphans.add(values);
    }
    return owner;
  }

  /** Whether the finished walk came to a map only after it had asked for it. */
  boolean foundLate(List<Object> known) {
    seen = 0;
    if (orphans.isEmpty()) {
      return false;
    }
    learn(known);
    seen = 0;
    boolean late = orphans.stream().anyMatch(ownerOf::containsKey);
    orphans.clear();
    return late;
  }

  private void learn(List<Object> known) {
    for (; seen < known.size(); seen++) {
      if (known.get(seen) instanceof Map<?, ?> map
          && (map instanceof HashMap || Origins.isJdk(map.getClass()))) {
        ownerOf.put(Sources.plain(map).values(), map);
      }
    }
  }
}
