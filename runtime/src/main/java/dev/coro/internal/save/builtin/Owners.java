package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the map that a view or an entry belongs to. Neither will tell, but a map hands out the same
 * views and nodes each time, so the maps that a walk knows of are asked for theirs.
 */
final class Owners {
  private final IdentityHashMap<Object, Object> ownerOf = new IdentityHashMap<>();
  private final List<Map<?, ?>> maps = new ArrayList<>();
  private final Set<Object> listed = Collections.newSetFromMap(new IdentityHashMap<>());

  /** What this walk has taken to have no owner. */
  private final List<Object> orphans = new ArrayList<>();

  private int knownSeen;
  private int mapsWithEntriesSeen;

  /** The map of a view or an entry, or null if none is known so far. */
  @Nullable Object of(Object member, List<Object> known) {
    Object owner = find(member, known);
    if (owner == null) {
      orphans.add(member);
    }
    return owner;
  }

  /** Keeps a copy that the walk has made from being taken for a map of the game's. */
  void ignore(Object copy) {
    listed.add(copy);
  }

  /** Makes a copy the owner of the entries of a map that is out of reach. */
  void adopt(Collection<?> entries, Object copy) {
    entries.forEach(entry -> ownerOf.putIfAbsent(entry, copy));
  }

  /** Whether the finished walk came to the owner of something only after it had written that. */
  boolean foundLate(List<Object> known) {
    boolean late = false;
    for (Object orphan : orphans) {
      late |= find(orphan, known) != null;
    }
    orphans.clear();
    knownSeen = 0;
    return late;
  }

  private @Nullable Object find(Object member, List<Object> known) {
    for (; knownSeen < known.size(); knownSeen++) {
      if (known.get(knownSeen) instanceof Map<?, ?> map && listed.add(map)) {
        addViews(map);
      }
    }
    if (!(member instanceof Map.Entry<?, ?> entry)) {
      Object owner = ownerOf.get(member);
      return owner != null ? owner : FormerViews.ownerOf(member);
    }
    for (; mapsWithEntriesSeen < maps.size(); mapsWithEntriesSeen++) {
      Map<?, ?> map = maps.get(mapsWithEntriesSeen);
      if (map instanceof HashMap || map instanceof TreeMap) {
        MapKind.plain(map).entrySet().forEach(node -> ownerOf.put(node, map));
      }
    }
    return ownerOf.computeIfAbsent(entry, unused -> byContent(entry));
  }

  private void addViews(Map<?, ?> map) {
    if (map instanceof HashMap || Origins.isJdk(map.getClass())) {
      maps.add(map);
      Map<?, ?> plain = MapKind.plain(map);
      List.of(plain.keySet(), plain.values(), plain.entrySet())
          .forEach(view -> ownerOf.put(view, map));
    } else if (map instanceof AbstractMap) {
      List.of(map.keySet(), map.values()).forEach(view -> ownerOf.putIfAbsent(view, map));
    }
  }

  /** The other maps make an entry anew for each loop, so only its class and content can tell. */
  private @Nullable Object byContent(Map.Entry<?, ?> entry) {
    Class<?> family = entry.getClass().getNestHost();
    if (family != EnumMap.class
        && family != IdentityHashMap.class
        && family != ConcurrentHashMap.class) {
      return null;
    }
    List<Map<?, ?>> candidates =
        maps.stream()
            .filter(map -> map.getClass() == family && map.entrySet().contains(entry))
            .toList();
    if (candidates.size() > 1) {
      throw Refusal.unsavable(
          "this entry could belong to more than one "
              + family.getSimpleName()
              + ". Keep its key in place of the entry");
    }
    return candidates.isEmpty() ? null : candidates.get(0);
  }
}
