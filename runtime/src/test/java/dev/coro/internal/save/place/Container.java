package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracking;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Each built-in collection and map, made from some elements. */
@SuppressWarnings({"ImmutableEnumChecker", "JdkObsolete"})
enum Container {
  ARRAY_LIST(ArrayList::new),
  SUBCLASS(Hand::new),
  LINKED_LIST(LinkedList::new),
  AS_LIST(all -> Arrays.asList(all.toArray())),
  LIST_OF(List::copyOf),
  COPY_ON_WRITE(CopyOnWriteArrayList::new),
  DEQUE(Container::roomyDeque),
  HEAP(PriorityQueue::new),
  HASH_SET(HashSet::new),
  LINKED_SET(LinkedHashSet::new),
  TREE_SET(TreeSet::new),
  SET_OF(Set::copyOf),
  SINGLETON(all -> all.isEmpty() ? Collections.emptySet() : Collections.singleton(all.get(0))),
  ENUM_SET(Container::months),
  HASH_MAP(all -> filled(new HashMap<>(), all)),
  LINKED_MAP(all -> filled(new LinkedHashMap<>(), all)),
  ACCESS_ORDER(all -> filled(new LinkedHashMap<>(16, 0.75f, true), all)),
  TREE_MAP(all -> filled(new TreeMap<>(), all)),
  MAP_OF(all -> Map.copyOf(filled(new HashMap<>(), all))),
  IDENTITY_MAP(all -> filled(new IdentityHashMap<>(), all)),
  CONCURRENT_MAP(all -> filled(new ConcurrentHashMap<>(), all)),
  ENUM_MAP(all -> filled(new EnumMap<Month, Object>(Month.class), all));

  enum Month {
    JAN,
    FEB,
    MAR,
    APR,
    MAY,
    JUN,
    JUL,
    AUG,
    SEP,
    OCT,
    NOV,
    DEC
  }

  /** A game's list, whose overrides a save must not run. */
  static final class Hand extends ArrayList<Object> {
    private static final long serialVersionUID = 1;

    Hand(Collection<Object> cards) {
      super(cards);
    }

    @Override
    public Iterator<Object> iterator() {
      return Tracking.iterator(this, super.iterator());
    }

    Iterator<Object> untracked() {
      return super.iterator();
    }
  }

  final Function<List<Object>, Object> make;

  Container(Function<List<Object>, Object> make) {
    this.make = make;
  }

  /** Twelve elements that it can hold. */
  Object[] pool(boolean byIdentity) {
    if (this == ENUM_SET || this == ENUM_MAP) {
      return Arrays.copyOf(Month.values(), 12, Object[].class);
    }
    boolean pieces = byIdentity || this == IDENTITY_MAP;
    return IntStream.range(0, 12)
        .mapToObj(i -> pieces ? new Piece(i) : (Object) (i * 1000))
        .toArray();
  }

  private static Object roomyDeque(List<Object> all) {
    Deque<Object> deque = new ArrayDeque<>(64);
    deque.addAll(all);
    return deque;
  }

  private static Object months(List<Object> all) {
    Set<Month> months = EnumSet.noneOf(Month.class);
    all.forEach(month -> months.add((Month) month));
    return months;
  }

  /** Its values repeat, so that they cannot stand for their keys. */
  @SuppressWarnings("unchecked")
  private static <K> Map<K, Object> filled(Map<K, Object> map, List<Object> keys) {
    keys.forEach(key -> map.put((K) key, map.size() % 3));
    return map;
  }
}
