import static dev.coro.Coroutines.*;

import com.badlogic.ashley.utils.ImmutableArray;
import com.badlogic.gdx.utils.*;
import dev.coro.*;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import kotlin.collections.CollectionsKt;
import kotlin.collections.IndexedValue;
import kotlin.jvm.internal.Intrinsics;
import kotlin.sequences.SequencesKt;

/** Runs each loop as plain Java, and then with a wait at each element, during which it is run again. */
public class PooledLoops {
  interface Loop { void run(Log log); }

  static final class Log {
    final List<String> seen = new ArrayList<>();

    void pause() { if (canYield()) nextFrame(); }

    /** Reads the element only after the wait, when a pooled entry would hold another. */
    void see(Object element) { pause(); seen.add(String.valueOf(element)); }
  }

  static int agreed;
  static Iterator<String> stored;

  static void check(String name, Loop loop) {
    Log plain = new Log();
    loop.run(plain);
    Log waiting = new Log();
    play(() -> loop.run(waiting), () -> { for (int i = 0; i < 2; i++) loop.run(new Log()); });
    if (plain.seen.equals(waiting.seen) && !plain.seen.isEmpty()) agreed++;
    else System.out.println(name + ": " + waiting.seen + " for " + plain.seen);
  }

  static void play(Routine routine, Runnable draw) {
    Scheduler scheduler = new Scheduler();
    scheduler.start(routine);
    while (!scheduler.isIdle() && scheduler.frame() < 50) {
      draw.run();
      if (Collections.allocateIterators) throw new AssertionError("the switch is left on");
      scheduler.tick(1);
    }
  }

  static void checkIterable(Iterable<?> all) {
    check(all.getClass().getName(), log -> { for (Object element : all) log.see(element); });
    check(all.getClass().getName() + ".forEach", log -> all.forEach(log::see));
  }

  static Array<String> abc() { return Array.with("a", "b", "c"); }

  static <M extends ObjectMap<String, Integer>> M fill(M map) {
    for (String key : abc()) map.put(key, key.hashCode());
    return map;
  }

  static Iterable<Integer> viewOf(ObjectMap<String, Integer> map) { return map.values(); }

  static Iterable<Integer> viewAfterWait(ObjectMap<String, Integer> map, Log log) { log.pause(); return map.values(); }

  static void seeAll(Iterable<?> all, Log log) { for (Object element : all) log.see(element); }

  public static void main(String[] arguments) {
    Array<String> array = abc();
    Queue<String> queue = new Queue<>();
    ArrayMap<String, Integer> arrayMap = new ArrayMap<>();
    IntMap<String> intMap = new IntMap<>();
    LongMap<String> longMap = new LongMap<>();
    ObjectIntMap<String> objectInts = new ObjectIntMap<>();
    ObjectFloatMap<String> objectFloats = new ObjectFloatMap<>();
    ObjectLongMap<String> objectLongs = new ObjectLongMap<>();
    IntIntMap intInts = new IntIntMap();
    IntFloatMap intFloats = new IntFloatMap();
    SortedIntList<String> sorted = new SortedIntList<>();
    for (int i = 0; i < 3; i++) {
      String name = array.get(i);
      queue.addLast(name); arrayMap.put(name, i); intMap.put(i, name); longMap.put(i, name); sorted.insert(i, name);
      objectInts.put(name, i); objectFloats.put(name, i); objectLongs.put(name, i); intInts.put(i, i); intFloats.put(i, i);
    }
    ObjectMap<String, Integer> map = fill(new ObjectMap<>());
    OrderedMap<String, Integer> ordered = fill(new OrderedMap<>());
    ImmutableArray<String> entities = new ImmutableArray<>(array);
    Collection<String> adapter = new AbstractCollection<>() {
      public Iterator<String> iterator() { return array.iterator(); }
      public int size() { return array.size; }
    };
    for (Iterable<?> all : List.of(array, new SnapshotArray<>(array), new DelayedRemovalArray<>(array), queue, map, ordered,
        fill(new IdentityMap<>()), arrayMap, ObjectSet.with("a", "b", "c"), OrderedSet.with("a", "b", "c"), intMap, longMap,
        objectInts, objectFloats, objectLongs, intInts, intFloats, sorted, entities, adapter)) checkIterable(all);

    IntSet ints = IntSet.with(0, 1, 2);
    check("IntSet", log -> { for (IntSet.IntSetIterator rest = ints.iterator(); rest.hasNext; ) log.see(rest.next()); });
    check("int keys", log -> { for (IntMap.Keys rest = intMap.keys(); rest.hasNext; ) log.see(rest.next()); });
    check("int values", log -> { for (ObjectIntMap.Values rest = objectInts.values(); rest.hasNext(); ) log.see(rest.next()); });
    check("keys", log -> { for (String key : map.keys()) log.see(key); });
    check("values", log -> { for (Integer value : ordered.values()) log.see(value); });
    check("entries", log -> { for (ObjectMap.Entry<String, Integer> entry : arrayMap.entries()) log.see(entry); });
    check("a view's forEach", log -> map.values().forEach(log::see));
    check("select", log -> { for (String name : array.select(any -> !any.equals("b"))) log.see(name); });
    check("a stream", log -> { for (Iterator<?> rest = java.util.stream.StreamSupport.stream(array.spliterator(), false).iterator(); rest.hasNext(); ) log.see(rest.next()); });
    check("a view as an argument", log -> seeAll(map.keys(), log));
    check("a view from a helper", log -> seeAll(viewOf(map), log));
    check("a view from a helper that waits", log -> seeAll(viewAfterWait(map, log), log));
    check("nested", log -> { for (String name : array) for (Integer value : map.values()) log.see(name + value); });
    check("an entry after its loop", log -> {
      ObjectMap.Entry<String, Integer> found = null;
      for (ObjectMap.Entry<String, Integer> entry : ordered) { found = entry; break; }
      log.see(found);
      if (!canYield()) for (Object entry : ordered) entry.hashCode();
    });
    check("in a field", log -> {
      if (!canYield()) { seeAll(array, log); return; }
      stored = array.iterator();
      while (stored.hasNext()) log.see(stored.next());
    });
    Array<String> shrinking = abc();
    check("remove", log -> {
      if (!canYield()) { seeAll(shrinking, new Log()); log.seen.addAll(List.of("a", "b", "c", "[b]")); return; }
      for (Iterator<String> rest = shrinking.iterator(); rest.hasNext(); ) {
        String name = rest.next();
        log.see(name);
        if (!name.equals("b")) rest.remove();
      }
      log.see(shrinking);
    });
    check("during a creation", log -> log.see(new StringBuffer(switch (array.size) {
      case 0 -> "";
      default -> { for (String name : array) log.see(name); yield "end"; }
    })));
    // What Kotlin compiles its loops to, and its library's wrappers.
    check("Kotlin's for", log -> {
      Iterator<Integer> rest = ((Iterable<Integer>) (Object) map.values()).iterator();
      Intrinsics.checkNotNullExpressionValue(rest, "iterator(...)");
      while (rest.hasNext()) log.see(rest.next());
    });
    check("withIndex", log -> { for (IndexedValue<String> key : CollectionsKt.withIndex((Iterable<String>) map.keys())) log.see(key); });
    check("asSequence", log -> {
      Iterator<String> rest = SequencesKt.filter(CollectionsKt.asSequence(array), name -> true).iterator();
      while (rest.hasNext()) log.see(rest.next());
    });
    System.out.println(agreed + " loops agree");

    Scheduler scheduler = new Scheduler();
    List<String> outer = new ArrayList<>();
    Log inner = new Log();
    for (String name : array) {
      outer.add(name);
      scheduler.start(() -> seeAll(array, inner));
      while (!scheduler.isIdle()) scheduler.tick(1);
    }
    System.out.println("an outer loop goes on: " + outer + " " + inner.seen);

    Log early = new Log();
    Iterable<?> keys = ordered.keys();
    play(() -> seeAll(keys, early), () -> seeAll(ordered.keys(), new Log()));
    Iterable<?> entries = arrayMap.entries();
    play(() -> entries.forEach(early::see), () -> seeAll(arrayMap, new Log()));
    System.out.println("views from outside: " + early.seen);

    play(() -> {
      Iterator<String> rest = entities.iterator();
      rest.next();
      nextFrame();
      try { rest.remove(); } catch (GdxRuntimeException e) { System.out.println("Ashley still refuses: " + e.getMessage()); }

      boolean[] allocating = {true};
      Iterable<String> probe = () -> { allocating[0] = Collections.allocateIterators; return array.iterator(); };
      String last = "";
      for (String name : probe) last = name;
      nextFrame();
      System.out.println("a loop with no wait is pooled: " + (!allocating[0] && last.equals("c")));

      Iterable<String> failing = () -> { throw new IllegalStateException("thrown"); };
      try {
        for (String name : failing) nextFrame();
      } catch (IllegalStateException e) {
        System.out.println("after a failure: " + e.getMessage() + " " + Collections.allocateIterators);
      }

      Collections.allocateIterators = true;
      for (String name : array) waitFrames(0);
      System.out.println("the program's own choice stays: " + Collections.allocateIterators);
    }, () -> {});
  }
}
