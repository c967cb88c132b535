package dev.coro.internal.save.builtin;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The collections and entries that cannot change, and are built from their elements. */
final class ImmutableKinds {
  private ImmutableKinds() {}

  static void addTo(Catalog catalog) {
    catalog.add(
        new Built<List<?>>("List.of", true, ImmutableKinds::writeList, ImmutableKinds::readList),
        List.of().getClass(),
        List.of(1).getClass());
    catalog.add(
        new Probed<Set<?>>(
            "Set.of", ImmutableKinds::writeParts, in -> Set.of(probedKeys(in, in.refsLeft()))),
        Set.of().getClass(),
        Set.of(1).getClass());
    catalog.add(
        new Probed<Map<?, ?>>("Map.of", ImmutableKinds::writeMap, ImmutableKinds::readMap),
        Map.of().getClass(),
        Map.of(1, 1).getClass());
    catalog.singleton("emptyList", Collections.emptyList());
    catalog.singleton("emptySet", Collections.emptySet());
    catalog.singleton("emptyMap", Collections.emptyMap());
    catalog.singleton("emptyNavigableSet", Collections.emptyNavigableSet());
    catalog.singleton("emptyNavigableMap", Collections.emptyNavigableMap());
    catalog.holder(
        "singletonList",
        Collections.singletonList(1),
        ImmutableKinds::writeParts,
        in -> Collections.singletonList(in.ref()));
    catalog.holder(
        "singleton",
        Collections.singleton(1),
        ImmutableKinds::writeParts,
        in -> Collections.singleton(in.ref()));
    catalog.holder(
        "singletonMap",
        Collections.singletonMap(1, 1),
        ImmutableKinds::writeMap,
        in -> Collections.singletonMap(in.ref(), in.ref()));
    catalog.holder(
        "Map.entry",
        Map.entry(1, 1),
        ImmutableKinds::writeEntry,
        in -> Map.entry(in.ref(Object.class), in.ref(Object.class)));
    Kind<?> readOnly =
        new Built<Map.Entry<?, ?>>(
            "SimpleImmutableEntry",
            true,
            ImmutableKinds::writeEntry,
            in -> new AbstractMap.SimpleImmutableEntry<>(in.ref(), in.ref()));
    catalog.add(
        readOnly,
        AbstractMap.SimpleImmutableEntry.class,
        Collections.unmodifiableMap(new HashMap<>(Map.of(1, 1)))
            .entrySet()
            .iterator()
            .next()
            .getClass());
  }

  private static void writeParts(Collection<?> elements, Output out) {
    elements.forEach(element -> out.part(element, "an element"));
  }

  /** A list from {@code Stream.toList} has the same class, but takes null. */
  private static void writeList(List<?> list, Output out) {
    if (!out.isSnapshot()) {
      out.writeBoolean(list.stream().anyMatch(Objects::isNull) || List.copyOf(list) != list);
    }
    writeParts(list, out);
  }

  private static Object readList(Input in) {
    in.loading().charge(8L * in.refsLeft());
    @Nullable Object[] elements = in.refs(in.refsLeft());
    return in.readBoolean() ? Arrays.stream(elements).toList() : List.of(elements);
  }

  private static void writeEntry(Map.Entry<?, ?> entry, Output out) {
    out.part(entry.getKey(), "getKey()");
    out.part(entry.getValue(), "getValue()");
  }

  private static void writeMap(Map<?, ?> map, Output out) {
    map.forEach((key, value) -> out.part(key, "a key"));
    map.forEach((key, value) -> out.part(value, "the value of ", MapKind.shown(key)));
  }

  private static Object readMap(Input in) {
    @Nullable Object[] keys = probedKeys(in, in.refsLeft() / 2);
    Map.Entry<?, ?>[] entries = new Map.Entry<?, ?>[keys.length];
    Arrays.setAll(entries, i -> Map.entry(keys[i], in.ref(Object.class)));
    return Map.ofEntries(entries);
  }

  /**
   * These tables probe linearly, so hashes that are merely close collide too. This tries it out.
   */
  private static @Nullable Object[] probedKeys(Input in, int count) {
    in.loading().charge(48L * count);
    @Nullable Object[] keys = in.keys(count);
    BitSet taken = new BitSet();
    for (Object key : keys) {
      int home = Math.floorMod(Objects.hashCode(key), 2 * count);
      int free = taken.nextClearBit(home);
      int probes = free - home;
      if (free == 2 * count) {
        free = taken.nextClearBit(0);
        probes += free;
      }
      taken.set(free);
      in.loading().chargeHashing(probes);
    }
    return keys;
  }

  /** A table that cannot be filled again, so it is made as late as can be, and then checked. */
  private static final class Probed<T> extends Built<T> {
    Probed(String name, BiConsumer<T, Output> write, Function<Input, Object> read) {
      super(name, true, write, read);
    }

    @Override
    public Stage stage() {
      return Stage.KEYED;
    }

    @Override
    public boolean isSettled(T table, Input in) {
      Set<?> keys = table instanceof Map<?, ?> map ? map.keySet() : (Set<?>) table;
      return Keying.HASH.findsAll(keys.toArray(), keys::contains);
    }
  }
}
