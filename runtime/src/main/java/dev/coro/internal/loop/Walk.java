package dev.coro.internal.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which the JDK's {@code forEach} methods walk, and the one table of which has which. A
 * method that is not in it has no stand-in: it takes a lock, or calls that of another collection,
 * or it is ConcurrentLinkedDeque's, which sees additions that nothing public does.
 */
public enum Walk {
  /** The default method of Iterable or Map, or one that does the same. */
  PLAIN,
  /** The default method of ConcurrentMap. */
  SKIPPING,
  CHECKED,
  /** That of WeakHashMap, whose iterator goes the other way round. */
  WEAK,
  HASHED,
  LINKED,
  DEQUE,
  LIVE,
  ASCENDING;

  /** By the class that declares the method. Those that are private to a JDK come from samples. */
  private static final Map<Class<?>, Walk> BY_CLASS = new HashMap<>();

  /** Public classes that some platforms lack, or that are not worth loading. */
  private static final Map<String, Walk> BY_NAME =
      Map.of(
          "java.util.concurrent.CopyOnWriteArrayList", PLAIN,
          "java.util.concurrent.CopyOnWriteArraySet", PLAIN,
          "java.util.concurrent.ConcurrentLinkedQueue", LIVE,
          "java.util.concurrent.LinkedTransferQueue", LIVE,
          "java.util.concurrent.ConcurrentSkipListMap", ASCENDING);

  static {
    BY_CLASS.put(Iterable.class, PLAIN);
    BY_CLASS.put(Map.class, PLAIN);
    BY_CLASS.put(ConcurrentMap.class, SKIPPING);
    PLAIN.learn(Arrays.asList(0, 1), Collections.nCopies(1, 0));
    PLAIN.learn(Collections.emptyList(), Collections.emptySet(), Collections.emptyMap());
    PLAIN.learn(
        Collections.singletonList(0), Collections.singleton(0), Collections.singletonMap(0, 0));
    PLAIN.learn(List.of(), List.of(0), List.of(0).subList(0, 0));
    PLAIN.learn(Set.of(), Set.of(0), Map.of(), Map.of(0, 0));
    CHECKED.learn(new ArrayList<>(), new PriorityQueue<>());
    CHECKED.learn(new TreeMap<>(), new IdentityHashMap<>());
    WEAK.learn(new WeakHashMap<>());
    DEQUE.learn(new ArrayDeque<>());
    HASHED.learnWithViews(new HashMap<>());
    LINKED.learnWithViews(new LinkedHashMap<>());
    LIVE.learnWithViews(new ConcurrentHashMap<>());
  }

  /** Returns how the {@code forEach} that a class declares walks, or null if it has no stand-in. */
  public static @Nullable Walk of(Class<?> declarer) {
    Walk walk = BY_CLASS.get(declarer);
    return walk != null ? walk : BY_NAME.get(declarer.getName());
  }

  /** Returns a cursor before the first element. */
  public Cursor over(Iterable<?> elements) {
    return switch (this) {
      case PLAIN, SKIPPING -> new PlainCursor(Iterators.of(elements));
      case CHECKED -> new CheckedCursor(Iterators.of(elements), Iterators.of(elements));
      case WEAK -> new CheckedCursor(Iterators.live(elements), Iterators.of(elements));
      case HASHED, LINKED -> new HashCursor(elements, this == LINKED).start();
      case DEQUE -> new DequeCursor(elements);
      case LIVE -> new PlainCursor(Iterators.live(elements));
      case ASCENDING -> throw new IllegalStateException("only a map is walked by its keys");
    };
  }

  /** Returns a cursor before the first entry of a map, given the entry set that it is to read. */
  public EntryCursor overEntries(Map<?, ?> map, Iterable<?> entries) {
    Cursor cursor =
        this == ASCENDING ? new AscendingCursor<>((NavigableMap<?, ?>) map) : over(entries);
    return new EntryCursor(cursor, this == SKIPPING);
  }

  private void learn(Object... samples) {
    for (Object sample : samples) {
      BY_CLASS.put(sample.getClass(), this);
    }
  }

  private void learnWithViews(Map<?, ?> map) {
    learn(map, map.keySet(), map.values(), map.entrySet());
  }
}
