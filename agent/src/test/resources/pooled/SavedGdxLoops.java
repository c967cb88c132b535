import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Collections;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.place.LoopKinds;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Interrupts a loop over each of libGDX's collections, and prints how it goes on. */
public class SavedGdxLoops {
  static final Settings SETTINGS = Settings.builder().allow("SavedGdxLoops", "com.badlogic.gdx.utils").build();

  static class Ship {
    final int number;

    Ship(int number) { this.number = number; }

    @Override
    public String toString() { return "ship " + number; }
  }

  public static void main(String[] args) {
    Collections.allocateIterators = true; // As it is while a twin starts a loop.
    report("names", i -> "ship " + i);
    report("ships", Ship::new);
  }

  static void report(String keys, IntFunction<Object> key) {
    Array<Object> array = new Array<>();
    OrderedSet<Object> orderedSet = new OrderedSet<>();
    ObjectSet<Object> set = new ObjectSet<>();
    ObjectMap<Object, Integer> ordered = new OrderedMap<>();
    ObjectMap<Object, Integer> map = new ObjectMap<>();
    ObjectMap<Object, Integer> identity = new IdentityMap<>();
    ObjectIntMap<Object> ints = new ObjectIntMap<>();
    for (int i = 0; i < 20; i++) {
      Object each = key.apply(i);
      array.add(each);
      orderedSet.add(each);
      set.add(each);
      ordered.put(each, i);
      map.put(each, i);
      identity.put(each, i);
      ints.put(each, i);
    }
    Iterable<?> orderedValues = new OrderedMap<>((OrderedMap<Object, Integer>) ordered).values();
    Iterable<?> mapKeys = new ObjectMap<>(map).keys();
    for (Iterable<?> all : List.<Iterable<?>>of(array, orderedSet, ordered, orderedValues, set, map, mapKeys, identity, ints)) {
      System.out.println(keys + " in " + all.getClass().getSimpleName() + ": " + outcome(all.iterator()));
    }
  }

  static String outcome(Iterator<?> loop) {
    for (int i = 0; i < 7; i++) {
      loop.next();
    }
    Map<String, Object> roots = Map.of("loop", loop);
    try {
      LoadedGraph loaded = Graphs.read(SETTINGS, List.of(LoopKinds.create()), Graphs.write(SETTINGS, List.of(LoopKinds.create()), roots));
      loaded.commit().run();
      GraphSnapshot snapshot = Graphs.snapshot(SETTINGS, List.of(LoopKinds.create()), roots);
      List<String> expected = rest(loop);
      snapshot.restore();
      boolean same = expected.size() == 13 && expected.equals(rest(loop)) && expected.equals(rest((Iterator<?>) loaded.roots().get("loop")));
      return same ? "goes on" : "differs";
    } catch (Refusal refusal) {
      return refusal.reason().toString();
    }
  }

  /** Removes as it goes, which needs a table that finds its keys. */
  static List<String> rest(Iterator<?> loop) {
    List<String> rest = new ArrayList<>();
    while (loop.hasNext()) {
      rest.add(String.valueOf(loop.next()));
      if (rest.size() % 3 == 0) {
        loop.remove();
      }
    }
    return rest;
  }
}
