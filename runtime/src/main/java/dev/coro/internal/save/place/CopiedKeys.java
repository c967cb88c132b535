package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracked;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.IdentityHashes;
import dev.coro.internal.save.place.TablePlace.Role;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a loop over a constant or external map whose keys were copied, and are hashed by
 * identity. It would find none of their entries, and end early.
 */
final class CopiedKeys {
  private CopiedKeys() {}

  static void check(Tracked<?> loop, TablePlace place) {
    if (place.role() == Role.ELEMENTS) {
      return;
    }
    Set<@Nullable Object> present = Collections.newSetFromMap(new IdentityHashMap<>());
    present.addAll(place.keysNow(loop));
    // A concurrent map's iterator gives the entry that it has read ahead, though that is removed.
    int excused = Shape.of(loop.source()) == Shape.TOLERANT_TABLE ? 1 : 0;
    for (Object key : place.keys()) {
      boolean copied = key != null && !(key instanceof Enum) && !present.contains(key);
      if (copied && isHashedByIdentity(key) && excused-- == 0) {
        throw Refusal.incompatible(
            "the keys that this loop has left are copies, which its map does not hold. Name them with externals(...), or save the map with statics(...)");
      }
    }
  }

  /** It does not look into a key's parts, of which a forged one may have any number. */
  private static boolean isHashedByIdentity(@Nullable Object key) {
    boolean hasParts =
        key instanceof Record
            || key instanceof Collection
            || key instanceof Map
            || key instanceof Map.Entry
            || key instanceof Optional;
    return !hasParts && IdentityHashes.isIn(key);
  }
}
