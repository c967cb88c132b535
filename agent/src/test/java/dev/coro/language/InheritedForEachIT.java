package dev.coro.language;

import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.internal.link.StandInTable;
import java.lang.invoke.MethodType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A subclass gets the stand-in of the method that it inherits, which reads what that reads. */
class InheritedForEachIT {
  private final List<Object> seen = new ArrayList<>();

  @Test
  void aClassOfTheJdkIgnoresWhatASubclassOverrides() {
    List<Integer> list =
        new ArrayList<>(List.of(1, 2)) {
          @Override
          public Iterator<Integer> iterator() {
            return Collections.emptyIterator();
          }
        };
    Map<Integer, Integer> map =
        new LinkedHashMap<>(Map.of(3, 4)) {
          @Override
          public Set<Map.Entry<Integer, Integer>> entrySet() {
            return Set.of();
          }
        };
    Iterable<Integer> queue =
        new ConcurrentLinkedQueue<>(List.of(5)) {
          @Override
          public Spliterator<Integer> spliterator() {
            return List.of(0).spliterator();
          }
        };
    play(
        () -> {
          list.forEach(this::see);
          map.forEach((key, value) -> see(key + "=" + value));
          queue.forEach(this::see);
        });
    assertEquals(List.of(1, 2, "3=4", 5), seen);
  }

  @Test
  void theInterfacesDefaultHeedsIt() {
    Set<Integer> set =
        new HashSet<>(List.of(1)) {
          @Override
          public Iterator<Integer> iterator() {
            return List.of(7, 8).iterator();
          }

          @Override
          public void forEach(Consumer<? super Integer> action) {
            seen.add("set");
            super.forEach(action);
          }
        };
    play(() -> set.forEach(this::see));
    assertEquals(List.of("set", 7, 8), seen);
  }

  @Test
  void anOverrideCanCallSuper() {
    Iterable<Integer> deque =
        new ArrayDeque<>(List.of(1, 2)) {
          @Override
          public void forEach(Consumer<? super Integer> action) {
            super.forEach(action);
            super.forEach(seen::add);
          }
        };
    Map<Integer, Integer> map =
        new LinkedHashMap<>(Map.of(3, 4)) {
          @Override
          public void forEach(BiConsumer<? super Integer, ? super Integer> action) {
            super.forEach((key, value) -> action.accept(value, key));
          }
        };
    play(
        () -> {
          deque.forEach(this::see);
          map.forEach((key, value) -> see(key + "=" + value));
        });
    assertEquals(List.of(1, 2, 1, 2, "4=3"), seen);
  }

  @Test
  void anActionMayDrainADeque() {
    ArrayDeque<Integer> deque = new ArrayDeque<>(List.of(1, 2, 3));
    play(() -> deque.forEach(element -> see(element + "/" + deque.poll())));
    assertEquals(List.of("1/1", "2/2", "3/3"), seen);
  }

  @Test
  void theTableTellsWhichMethodsHaveOne() {
    MethodType each = MethodType.methodType(void.class, Consumer.class);
    assertTrue(StandInTable.mayHaveStandIn(ArrayDeque.class, "forEach", each));
    assertTrue(StandInTable.mayHaveStandIn(Optional.class, "ifPresent", each));
    assertFalse(StandInTable.mayHaveStandIn(ArrayBlockingQueue.class, "forEach", each));
    assertFalse(StandInTable.mayHaveStandIn(ArrayDeque.class, "forEachRemaining", each));
  }

  private void see(Object element) {
    nextFrame();
    seen.add(element);
  }

  private void play(Routine routine) {
    Scheduler scheduler = new Scheduler();
    scheduler.setErrorHandler((coroutine, failure) -> seen.add(failure));
    scheduler.start(routine);
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
    }
  }
}
