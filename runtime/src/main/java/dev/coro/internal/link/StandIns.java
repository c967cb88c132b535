package dev.coro.internal.link;

import dev.coro.internal.frame.Twinned;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Does what some methods of the JDK do, with a callback that may wait. The JDK's own cannot have
 * twins. {@link StandInTable} says which of these may stand for which class's method.
 */
public final class StandIns {
  private StandIns() {}

  @Twinned
  static <T> void each(Iterable<T> elements, Consumer<T> action) {
    Objects.requireNonNull(action);
    for (T element : elements) {
      action.accept(element);
    }
  }

  /** Also notices a modification by the action for the last element, as a plain loop does not. */
  @Twinned
  static <T> void eachChecked(Iterable<T> elements, Consumer<T> action) {
    Iterator<T> witness = elements.iterator();
    if (witness.hasNext()) {
      for (T element : elements) {
        action.accept(element);
      }
      witness.next();
    }
  }

  @Twinned
  static <K, V> void eachEntry(Map<K, V> map, BiConsumer<K, V> action) {
    Objects.requireNonNull(action);
    for (Map.Entry<K, V> entry : map.entrySet()) {
      K key;
      V value;
      try {
        key = entry.getKey();
        value = entry.getValue();
      } catch (IllegalStateException removed) {
        throw new ConcurrentModificationException(removed);
      }
      action.accept(key, value);
    }
  }

  @Twinned
  static <K, V> void eachEntryChecked(Map<K, V> map, BiConsumer<K, V> action) {
    Iterator<K> witness = map.keySet().iterator();
    if (witness.hasNext()) {
      eachEntry(map, action);
      witness.next();
    }
  }

  /** Looks for each element only after the action for the one before, as an iterator does not. */
  @Twinned
  static <T> void eachLive(Iterable<T> elements, Consumer<T> action) {
    List<T> next = new ArrayList<>(1);
    Consumer<T> fetch = next::add;
    for (Spliterator<T> rest = elements.spliterator(); rest.tryAdvance(fetch); ) {
      action.accept(next.remove(0));
    }
  }

  @Twinned
  static <K, V> void eachEntryLive(Map<K, V> map, BiConsumer<K, V> action) {
    List<Map.Entry<K, V>> next = new ArrayList<>(1);
    Consumer<Map.Entry<K, V>> fetch = next::add;
    for (Spliterator<Map.Entry<K, V>> rest = map.entrySet().spliterator();
        rest.tryAdvance(fetch); ) {
      Map.Entry<K, V> entry = next.remove(0);
      action.accept(entry.getKey(), entry.getValue());
    }
  }

  @Twinned
  static <T> void ifPresent(Optional<T> optional, Consumer<T> action) {
    if (optional.isPresent()) {
      action.accept(optional.get());
    }
  }

  @Twinned
  static <T> void ifPresentOrElse(Optional<T> optional, Consumer<T> action, Runnable otherwise) {
    if (optional.isPresent()) {
      action.accept(optional.get());
    } else {
      otherwise.run();
    }
  }
}
