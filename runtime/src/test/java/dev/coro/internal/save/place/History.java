package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A collection and one loop over it, on which random steps are played. Two that are made from the
 * same seed and elements do the same, whether or not the loop is tracked.
 */
@SuppressWarnings("unchecked")
final class History {
  private final Container container;
  private final Object[] pool;
  private final Iterator<?> loop;
  private final Object content;

  /** Whether the loop has removed something, and whether others have changed the collection. */
  private boolean removed;

  private boolean changed;

  /** Whether the loop has failed in a way that leaves the JDK's iterator in no stated place. */
  private boolean over;

  History(Container container, Object[] pool, long seed, boolean tracked) {
    Random random = new Random(seed);
    this.container = container;
    this.pool = pool;
    List<Object> elements = new ArrayList<>(List.of(pool));
    Collections.shuffle(elements, random);
    content =
        container.make.apply(new ArrayList<>(elements.subList(0, random.nextInt(pool.length))));
    loop = open(view(random), random, tracked);
  }

  /** Plays one step, and returns what came of it. */
  String step(long seed) {
    Random random = new Random(seed);
    int choice = random.nextInt(40);
    if (over) {
      return "over";
    }
    try {
      return choice
          + ": "
          + (choice < 36 ? stepOfLoop(choice, random) : stepOfOthers(choice, random));
    } catch (RuntimeException e) {
      over = choice == 13 || (container == Container.HEAP && e instanceof NoSuchElementException);
      return choice + ": " + e.getClass().getSimpleName();
    }
  }

  /** What it holds. Only a list's order is promised whatever the elements. */
  List<String> content() {
    Object[] all =
        (content instanceof Map<?, ?> map ? map.entrySet() : (Collection<?>) content).toArray();
    Stream<String> texts = Arrays.stream(all).map(String::valueOf);
    return (content instanceof List ? texts : texts.sorted()).toList();
  }

  private Object stepOfLoop(int choice, Random random) {
    if (changed && container == Container.IDENTITY_MAP && (choice < 6 || choice == 13)) {
      return "left out"; // It would look at whatever has come into its slots.
    }
    if (choice < 6) {
      return loop.hasNext();
    }
    if (choice < 13) {
      return remove();
    }
    if (choice == 13) {
      return Store.rest(loop).toString();
    }
    if (choice < 22
        && loop instanceof ListIterator<?> inList
        && container != Container.COPY_ON_WRITE) {
      return stepInList((ListIterator<Object>) inList, choice, pool[random.nextInt(pool.length)]);
    }
    Object element = loop.next();
    if (choice > 32 && element instanceof Map.Entry<?, ?> entry) {
      return ((Map.Entry<?, Object>) entry).setValue(choice) + " in " + entry;
    }
    return element;
  }

  private Object remove() {
    // The JDK leaves it open what these then do, or goes by the layout of an array.
    if ((changed && container == Container.DEQUE) || container == Container.IDENTITY_MAP) {
      return "left out";
    }
    loop.remove();
    removed = true;
    return "removed";
  }

  private static Object stepInList(ListIterator<Object> loop, int choice, Object element) {
    switch (choice) {
      case 14, 15, 16 -> {
        return loop.previous();
      }
      case 17, 18 -> loop.set(element);
      case 19 -> loop.add(element);
      default -> {}
    }
    return loop.hasPrevious() + " " + loop.previousIndex() + " " + loop.nextIndex();
  }

  private Object stepOfOthers(int choice, Random random) {
    Object element = pool[random.nextInt(pool.length)];
    if (content instanceof Map<?, ?> map) {
      // A loop over these may or may not see what is added and removed.
      boolean tolerant = container == Container.CONCURRENT_MAP || container == Container.ENUM_MAP;
      if (tolerant || choice > 37) {
        return container == Container.CONCURRENT_MAP
            ? ""
            : "" + ((Map<Object, Object>) map).replace(element, choice);
      }
      changed = true;
      return ""
          + (choice == 36 ? ((Map<Object, Object>) map).put(element, 7) : map.remove(element));
    }
    if (choice > 37 || (removed && container == Container.HEAP)) {
      return "left out";
    }
    changed = true;
    Collection<Object> elements = (Collection<Object>) content;
    if (container == Container.DEQUE) {
      Deque<Object> deque = (Deque<Object>) content;
      return choice == 36 && deque.size() < 14 ? deque.add(element) : "" + deque.poll();
    }
    return choice == 36 ? elements.add(element) : elements.remove(element);
  }

  private Collection<?> view(Random random) {
    boolean readOnly = random.nextInt(4) == 0 && container != Container.SUBCLASS;
    if (content instanceof Map<?, ?> map) {
      Map<?, ?> shown = readOnly ? Collections.unmodifiableMap(map) : map;
      return List.of(shown.keySet(), shown.values(), shown.entrySet()).get(random.nextInt(3));
    }
    if (!readOnly) {
      return (Collection<?>) content;
    }
    return content instanceof List<?> list
        ? Collections.unmodifiableList(list)
        : Collections.unmodifiableCollection((Collection<?>) content);
  }

  private static Iterator<?> open(Collection<?> view, Random random, boolean tracked) {
    int choice = random.nextInt(3);
    if (choice == 0 && view instanceof List<?> list) {
      ListIterator<?> raw = list.listIterator(random.nextInt(list.size() + 1));
      return tracked ? Tracking.listIterator(view, raw) : raw;
    }
    if (choice == 1 && (view instanceof Deque || view instanceof NavigableSet)) {
      Iterator<?> raw = Opening.DESCENDING.open(view);
      return tracked ? Tracking.descendingIterator(view, raw) : raw;
    }
    if (tracked) {
      return Store.loop(view);
    }
    return view instanceof Container.Hand hand ? hand.untracked() : view.iterator();
  }
}
