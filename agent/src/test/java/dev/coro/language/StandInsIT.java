package dev.coro.language;

import static dev.coro.Coroutines.canYield;
import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.CannotYieldException;
import dev.coro.Coroutine;
import dev.coro.Scheduler;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the same code inside a coroutine, on a stand-in, and outside, on the JDK's method. */
class StandInsIT {
  private static final String MODIFIED = ConcurrentModificationException.class.getName();

  private enum Change {
    NONE,
    ADD,
    ADD_FIRST,
    ADD_MANY,
    REMOVE_FIRST,
    REMOVE_CURRENT,
    REMOVE_NEXT,
    REMOVE_LAST,
    CLEAR,
    REPLACE,
    THROW;

    boolean removes() {
      return this == CLEAR || name().startsWith("REMOVE");
    }
  }

  private int waits;

  /** Each makes a collection or a map of some numbers. */
  @SuppressWarnings("JdkObsolete")
  static Stream<Function<List<Integer>, Object>> allowed() {
    Stream<Function<List<Integer>, Object>> collections =
        Stream.of(
            ArrayList::new,
            LinkedList::new,
            HashSet::new,
            LinkedHashSet::new,
            TreeSet::new,
            ArrayDeque::new,
            StandInsIT::wrappedDeque,
            PriorityQueue::new,
            ConcurrentLinkedQueue::new,
            LinkedTransferQueue::new,
            ConcurrentSkipListSet::new,
            all -> new ArrayList<>(all) {},
            all -> new HashSet<>(all) {},
            all -> new ArrayDeque<>(all) {},
            all -> fill(new TreeMap<>(), all).descendingMap(),
            all -> fill(new ConcurrentSkipListMap<>(), all).headMap(99),
            all -> fill(new HashMap<>(), all.stream().map(key -> key / 2 + key % 2 * 16).toList()),
            CopyOnWriteArrayList::new,
            CopyOnWriteArraySet::new,
            List::copyOf,
            Set::copyOf,
            all -> new ArrayList<>(all).subList(0, all.size()),
            all -> List.copyOf(all).subList(0, all.size()),
            all -> Arrays.asList(all.toArray(new Integer[0])),
            all -> Collections.nCopies(all.size(), 0),
            all -> all.isEmpty() ? Collections.emptyList() : Collections.singletonList(0),
            all -> all.isEmpty() ? Collections.emptySet() : Collections.singleton(0),
            all -> all.isEmpty() ? Collections.emptyMap() : Collections.singletonMap(0, 0),
            all -> Map.copyOf(fill(new HashMap<>(), all)));
    Stream<Supplier<Map<Integer, Integer>>> maps =
        Stream.of(
            HashMap::new,
            LinkedHashMap::new,
            TreeMap::new,
            ConcurrentHashMap::new,
            IdentityHashMap::new,
            WeakHashMap::new,
            ConcurrentSkipListMap::new,
            () -> new HashMap<>() {},
            () -> new LinkedHashMap<>(16, 1, true) {});
    return Stream.concat(collections, maps.flatMap(StandInsIT::withViews));
  }

  private static Stream<Function<List<Integer>, Object>> withViews(
      Supplier<Map<Integer, Integer>> map) {
    return Stream.of(
        all -> fill(map.get(), all),
        all -> fill(map.get(), all).keySet(),
        all -> fill(map.get(), all).values(),
        all -> fill(map.get(), all).entrySet());
  }

  /** Returns one with room to spare, whose elements go round the end of its array. */
  private static Object wrappedDeque(List<Integer> all) {
    Deque<Integer> deque = new ArrayDeque<>();
    deque.addAll(all.subList(all.size() / 2, all.size()));
    for (int i = all.size() / 2 - 1; i >= 0; i--) {
      deque.addFirst(all.get(i));
    }
    return deque;
  }

  private static <M extends Map<Integer, Integer>> M fill(M map, List<Integer> keys) {
    keys.forEach(key -> map.put(key, key));
    return map;
  }

  @ParameterizedTest
  @MethodSource("allowed")
  void forEachAgreesWithTheRealMethod(Function<List<Integer>, Object> maker) {
    for (int size : new int[] {0, 1, 2, 5}) {
      List<Integer> numbers = IntStream.range(0, size).boxed().toList();
      for (Change change : Change.values()) {
        for (int at = 0; at < Math.max(1, size); at++) {
          int position = at;
          int before = waits;
          List<String> real = visit(maker.apply(numbers), change, position);
          List<String> standIn = inCoroutine(() -> visit(maker.apply(numbers), change, position));
          assertEquals(
              standIn.stream().filter(entry -> !entry.startsWith("java.")).count(), waits - before);
          Object sample = maker.apply(numbers);
          String subject = sample.getClass() + " of " + size + ", " + change + " at " + at;
          if (sample instanceof ArrayDeque<?> && size == 1 && change.removes()) {
            // Nothing tells these from a poll, after which the real method returns too.
            assertEquals(List.of("0"), standIn, subject);
          } else if (real.contains(MODIFIED) && mayThrowSooner(sample, change, real)) {
            int visited = standIn.size() - 1;
            assertTrue(visited > at, subject);
            assertEquals(real.subList(0, visited), standIn.subList(0, visited), subject);
            assertEquals(MODIFIED, standIn.get(visited), subject);
          } else {
            assertEquals(real, standIn, subject);
          }
        }
      }
    }
  }

  /** Says where the real method goes on through what has been dropped, and then throws. */
  private static boolean mayThrowSooner(Object sample, Change change, List<String> real) {
    Class<?> map = sample.getClass().getNestHost();
    if (sample instanceof HashMap<?, ?> || HashMap.class.isAssignableFrom(map)) {
      boolean linked = sample instanceof LinkedHashMap<?, ?> || map == LinkedHashMap.class;
      return change == Change.CLEAR || (change == Change.ADD_MANY && !linked);
    }
    return sample instanceof PriorityQueue<?> || real.contains("null");
  }

  @ParameterizedTest
  @MethodSource("allowed")
  void aNullActionFailsAsInTheRealMethod(Function<List<Integer>, Object> maker) {
    Supplier<String> attempt =
        () -> {
          try {
            if (maker.apply(List.of()) instanceof Iterable<?> elements) {
              elements.forEach(null);
            } else {
              ((Map<?, ?>) maker.apply(List.of())).forEach(null);
            }
            return "returned";
          } catch (NullPointerException e) {
            return "threw";
          }
        };
    assertEquals(attempt.get(), inCoroutine(attempt));
  }

  @Test
  void optionalAndTheInterfacesDefaultCanWait() {
    class Counted implements Iterable<Integer> {
      @Override
      public Iterator<Integer> iterator() {
        return List.of(1, 2).iterator();
      }

      @Override
      public void forEach(Consumer<? super Integer> action) {
        Iterable.super.forEach(action);
      }
    }
    Supplier<List<Object>> calls =
        () -> {
          List<Object> seen = new ArrayList<>();
          Consumer<Object> action = value -> seen.add(pause(value));
          Optional.ofNullable("present").ifPresent(action);
          Optional.empty().ifPresent(action);
          Optional.ofNullable("either").ifPresentOrElse(action, () -> action.accept("wrong"));
          Optional.empty().ifPresentOrElse(action, () -> action.accept("or else"));
          new Counted().forEach(action);
          Iterable<Integer> lambda = () -> List.of(3).iterator();
          lambda.forEach(action);
          Consumer<Consumer<Object>> reference = List.of(4)::forEach;
          reference.accept(action);
          return seen;
        };
    assertEquals(List.of("present", "either", "or else", 1, 2, 3, 4), inCoroutine(calls));
    assertEquals(7, waits);
  }

  @Test
  void aCollectionWithNoStandInGetsTheError() {
    List<Integer> one = new ArrayList<>(List.of(1));
    for (Collection<Integer> list :
        List.of(
            Collections.synchronizedList(one),
            Collections.unmodifiableList(one),
            new LinkedBlockingQueue<>(one) {},
            new ConcurrentLinkedDeque<>(one))) {
      Throwable failure =
          inCoroutine(
              () -> {
                try {
                  list.forEach(element -> nextFrame());
                  return null;
                } catch (CannotYieldException e) {
                  return e;
                }
              });
      assertInstanceOf(CannotYieldException.class, failure);
      assertTrue(failure.getMessage().contains("for loop"), failure::getMessage);
    }
  }

  private <T> T inCoroutine(Supplier<T> body) {
    Scheduler scheduler = new Scheduler();
    int before = waits;
    Coroutine<T> coroutine = scheduler.startValue(body::get);
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
    }
    assertEquals(waits - before, scheduler.frame());
    return coroutine.result();
  }

  private <T> T pause(T value) {
    if (canYield()) {
      waits++;
      nextFrame();
    }
    return value;
  }

  /** Returns what the action saw, and then what was thrown. */
  private List<String> visit(Object target, Change change, int at) {
    List<String> seen = new ArrayList<>();
    Consumer<Object> action =
        element -> {
          seen.add(pause(String.valueOf(element)));
          if (seen.size() == at + 1) {
            apply(change, target, at);
          }
        };
    try {
      if (target instanceof Map<?, ?> map) {
        map.forEach((key, value) -> action.accept(key + "=" + value));
      } else {
        ((Iterable<?>) target).forEach(action);
      }
    } catch (RuntimeException e) {
      seen.add(e.getClass().getName());
    }
    return seen;
  }

  @SuppressWarnings("unchecked")
  private static void apply(Change change, Object target, int at) {
    Collection<Object> elements =
        (Collection<Object>) (target instanceof Map<?, ?> map ? map.keySet() : target);
    Object[] all = elements.toArray();
    switch (change) {
      case NONE -> {}
      case ADD -> put(target, 9);
      case ADD_FIRST -> {
        if (target instanceof Deque<?> deque) {
          ((Deque<Object>) deque).addFirst(-1);
        } else {
          put(target, -1);
        }
      }
      case ADD_MANY -> IntStream.range(20, 60).forEach(number -> put(target, number));
      case REMOVE_FIRST -> elements.remove(all[0]);
      case REMOVE_CURRENT -> elements.remove(all[at]);
      case REMOVE_NEXT -> elements.remove(all[(at + 1) % all.length]);
      case REMOVE_LAST -> elements.remove(all[all.length - 1]);
      case CLEAR -> elements.clear();
      case REPLACE -> {
        if (target instanceof List<?> list) {
          ((List<Object>) list).set(all.length - 1, -1);
        } else {
          put(target, all[all.length - 1]);
        }
      }
      case THROW -> throw new IllegalStateException();
    }
  }

  @SuppressWarnings("unchecked")
  private static void put(Object target, Object element) {
    if (target instanceof Map<?, ?> map) {
      ((Map<Object, Object>) map).put(element, -1);
    } else {
      ((Collection<Object>) target).add(element);
    }
  }
}
