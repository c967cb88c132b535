package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.SerialField;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** The collections that show another, or an array, and stay tied to it. */
final class WrapperKinds {
  private static final SerialField COLLECTION =
      new SerialField(Collections.unmodifiableCollection(new ArrayList<>()).getClass(), "c");
  private static final SerialField MAP =
      new SerialField(Collections.unmodifiableMap(new HashMap<>()).getClass(), "m");
  private static final SerialField ARRAY = new SerialField(Arrays.asList().getClass(), "a");

  private WrapperKinds() {}

  @SuppressWarnings("JdkObsolete") // A list without random access has a wrapper of another class.
  static void addTo(Catalog catalog) {
    add(
        catalog,
        "Arrays.asList",
        ARRAY,
        array -> Arrays.asList((Object[]) array),
        (Object) new Object[0]);
    add(
        catalog,
        "unmodifiableCollection",
        COLLECTION,
        inner -> Collections.unmodifiableCollection((Collection<?>) inner),
        new ArrayList<>());
    add(
        catalog,
        "unmodifiableList",
        COLLECTION,
        inner -> Collections.unmodifiableList((List<?>) inner),
        new ArrayList<>(),
        new LinkedList<>());
    add(
        catalog,
        "unmodifiableSet",
        COLLECTION,
        inner -> Collections.unmodifiableSet((Set<?>) inner),
        new HashSet<>());
    add(
        catalog,
        "unmodifiableSortedSet",
        COLLECTION,
        inner -> Collections.unmodifiableSortedSet((SortedSet<?>) inner),
        new TreeSet<>());
    add(
        catalog,
        "unmodifiableNavigableSet",
        COLLECTION,
        inner -> Collections.unmodifiableNavigableSet((NavigableSet<?>) inner),
        new TreeSet<>());
    add(
        catalog,
        "unmodifiableMap",
        MAP,
        inner -> Collections.unmodifiableMap((Map<?, ?>) inner),
        new HashMap<>());
    add(
        catalog,
        "unmodifiableSortedMap",
        MAP,
        inner -> Collections.unmodifiableSortedMap((SortedMap<?, ?>) inner),
        new TreeMap<>());
    add(
        catalog,
        "unmodifiableNavigableMap",
        MAP,
        inner -> Collections.unmodifiableNavigableMap((NavigableMap<?, ?>) inner),
        new TreeMap<>());
    add(
        catalog,
        "unmodifiableEntrySet",
        COLLECTION,
        WrapperKinds::unmodifiableEntrySet,
        new HashSet<>());
    catalog.add(
        new Built<ConcurrentHashMap.KeySetView<?, ?>>(
            "KeySetView", true, WrapperKinds::writeKeySet, WrapperKinds::readKeySet),
        ConcurrentHashMap.KeySetView.class);
  }

  private static void add(
      Catalog catalog,
      String name,
      SerialField wrapped,
      UnaryOperator<Object> wrap,
      Object... samples) {
    Kind<Object> kind =
        new Built<>(
            name,
            true,
            (wrapper, out) -> out.part(wrapped.get(wrapper), ""),
            in -> wrap.apply(in.ref(Object.class)));
    for (Object sample : samples) {
      catalog.add(kind, wrap.apply(sample).getClass());
    }
  }

  private static Object unmodifiableEntrySet(Object inner) {
    @SuppressWarnings("unchecked") // The wrapper only hands the entries on.
    Set<Map.Entry<Object, Object>> entries = (Set<Map.Entry<Object, Object>>) inner;
    Map<Object, Object> map =
        new AbstractMap<>() {
          @Override
          public Set<Entry<Object, Object>> entrySet() {
            return entries;
          }
        };
    return Collections.unmodifiableMap(map).entrySet();
  }

  private static void writeKeySet(ConcurrentHashMap.KeySetView<?, ?> keys, Output out) {
    out.part(keys.getMap(), "");
    out.part(keys.getMappedValue(), "getMappedValue()");
  }

  private static Object readKeySet(Input in) {
    @SuppressWarnings("unchecked") // The types of a map's content are not checked at run time.
    ConcurrentHashMap<Object, Object> map = in.ref(ConcurrentHashMap.class);
    Object mapped = in.ref();
    return mapped == null ? map.keySet() : map.keySet(mapped);
  }
}
