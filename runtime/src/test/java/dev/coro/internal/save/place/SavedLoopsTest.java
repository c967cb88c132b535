package dev.coro.internal.save.place;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.Settings;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The cases that random histories leave out. */
class SavedLoopsTest {
  private record Pair<A, B>(A first, B second) {}

  private static final class Quest {
    static final List<String> STEPS = new ArrayList<>();
  }

  private static final class Dice extends AbstractList<Integer> {
    @Override
    public Integer get(int index) {
      return index + 1;
    }

    @Override
    public int size() {
      return 6;
    }
  }

  /** Has no hash until a hook gives it one. */
  private static final class Tile {
    final int number;
    transient int hash;

    Tile(int number) {
      this.number = number;
      hash = number;
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Tile tile && tile.number == number;
    }
  }

  @Test
  void rawIteratorIsRefused() {
    Refusal refusal = assertThrows(Refusal.class, () -> Store.save(new ArrayList<>().iterator()));

    assertEquals(Refusal.Reason.UNSAVABLE, refusal.reason());
    assertTrue(refusal.getMessage().contains("not woven"), refusal.getMessage());
  }

  @Test
  void loopOverAnotherCollectionIsRefusedAndGoesOn() {
    Collection<String> queue = new ConcurrentLinkedQueue<>(List.of("a", "b"));
    Iterator<String> loop = Store.loop(queue);
    Settings named = Store.settings().external("queue", queue).build();

    Refusal refusal = assertThrows(Refusal.class, () -> Store.save(named, loop));

    assertTrue(refusal.getMessage().contains("Loop over a copy"), refusal.getMessage());
    queue.add("c");
    assertEquals(List.of("a", "b", "c"), Store.rest(loop));
  }

  @Test
  void loopOverAGamesAbstractListGoesOn() {
    Iterator<Integer> loop = Store.loop(new Dice());
    Sources.skip(loop, 4);

    assertEquals(List.of(5, 6), Store.rest(Store.copy(loop)));
  }

  @Test
  void loopOverAnExternalThatHasShrunkEnds() {
    List<String> before = new ArrayList<>(List.of("a", "b", "c", "d"));
    Iterator<String> loop = Store.loop(before);
    Sources.skip(loop, 3);
    byte[] data = Store.save(Store.settings().external("list", before).build(), loop);

    Iterator<String> loaded =
        Store.load(Store.settings().external("list", new ArrayList<>(List.of("a"))).build(), data);

    assertFalse(loaded.hasNext());
    assertThrows(IllegalStateException.class, loaded::remove);
  }

  @Test
  void loopOverAnExternalMapWhoseKeysAreCopiedIsRefused() {
    Map<Piece, String> map = new HashMap<>(Map.of(new Piece(1), "", new Piece(2), ""));
    Settings named = Store.settings().external("prices", map).build();
    byte[] data = Store.save(named, Store.loop(map.entrySet()));

    Refusal refusal = assertThrows(Refusal.class, () -> Store.load(named, data));

    assertEquals(Refusal.Reason.INCOMPATIBLE, refusal.reason());
    assertTrue(refusal.getMessage().contains("externals("), refusal.getMessage());
  }

  @Test
  void loopOverAStaticThatIsLoadedInPlaceGoesOn() {
    Settings settings = Store.settings().statics(Quest.class).build();
    Quest.STEPS.addAll(List.of("a", "b", "c"));
    Iterator<String> loop = Store.loop(Quest.STEPS);
    loop.next();
    byte[] data = Store.save(settings, loop);
    Quest.STEPS.clear();

    Iterator<String> loaded = Store.load(settings, data);
    loaded.remove();

    assertEquals(List.of("b", "c"), Store.rest(loaded));
    assertEquals(List.of("b", "c"), Quest.STEPS);
  }

  @Test
  void loopGoesOnInATableThatAHookHasRehashed() {
    Set<Tile> tiles = new HashSet<>(List.of(new Tile(1), new Tile(2), new Tile(3)));
    Iterator<Tile> loop = Store.loop(tiles);
    loop.next();
    Settings settings =
        Store.settings().afterLoad(Tile.class, tile -> tile.hash = 9 - tile.number).build();

    Iterator<Tile> loaded = Store.load(settings, Store.save(loop));

    assertEquals(List.of(2, 3), Store.rest(loaded).stream().map(tile -> tile.number).toList());
  }

  @Test
  void valuesAreRemovedByTheirKeysEvenIfTheMapIsReachedLater() {
    Map<Piece, String> map = new HashMap<>();
    IntStream.range(0, 40).forEach(i -> map.put(new Piece(i), "same"));
    List<String> keys = map.keySet().stream().map(Piece::toString).toList();
    Iterator<String> loop = Store.loop(map.values());
    Sources.skip(loop, 10);

    var loaded = Store.copy(new Pair<>(loop, List.of(List.of(List.of(map)))));
    loaded.first().remove();
    loaded.first().next();
    loaded.first().remove();

    List<String> gone = new ArrayList<>(keys);
    loaded.second().get(0).get(0).get(0).keySet().forEach(key -> gone.remove(key.toString()));
    assertEquals(keys.subList(9, 11), gone);
  }

  @Test
  void entriesOfAnIdentityMapStayTrueWhileOthersAreRemoved() {
    IdentityHashMap<Piece, String> map = new IdentityHashMap<>();
    IntStream.range(0, 200).mapToObj(Piece::new).forEach(piece -> map.put(piece, "old"));
    List<String> order = map.keySet().stream().map(Piece::toString).toList();
    var loaded = Store.copy(new Pair<>(map, Store.loop(map.entrySet())));

    Map<String, String> kept = new HashMap<>();
    for (int i = 0; i < order.size(); i++) {
      Map.Entry<Piece, String> entry = loaded.second().next();
      assertEquals(order.get(i), entry.getKey().toString());
      if (i % 2 == 0) {
        loaded.second().remove();
      } else {
        entry.setValue("new " + i);
        kept.put(order.get(i), "new " + i);
      }
    }

    assertEquals(100, loaded.first().size());
    loaded.first().forEach((piece, value) -> assertEquals(kept.get(piece.toString()), value));
  }

  @Test
  void heapGivesTheElementsThatARemovalLiftedLast() {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      List<Piece> pieces = new ArrayList<>(IntStream.range(0, 40).mapToObj(Piece::new).toList());
      Collections.shuffle(pieces, random);
      Iterator<Piece> plain = new PriorityQueue<>(pieces).iterator();
      Iterator<Piece> loop = Store.loop(new PriorityQueue<>(pieces));
      while (plain.hasNext()) {
        assertEquals(plain.next().toString(), loop.next().toString(), "seed " + seed);
        loop = random.nextInt(3) == 0 ? Store.copy(loop) : loop;
        if (random.nextInt(3) == 0) {
          plain.remove();
          loop.remove();
        }
      }
      assertFalse(loop.hasNext());
    }
  }

  @Test
  void saveDoesNotHideLaterChangesOfAConcurrentMap() {
    Map<Integer, String> map = new ConcurrentHashMap<>(Map.of(1, "", 2, "", 3, ""));
    Iterator<Integer> loop = Store.loop(map.keySet());
    map.remove(loop.next());

    Store.save(new Pair<>(map, loop));
    map.remove(3);
    map.put(4, "");

    assertEquals(List.of(2, 4), Store.rest(loop));
  }

  @Test
  void keyThatIsPutBackInAnEnumMapIsNotVisitedAgain() {
    Map<Container.Month, String> map =
        new EnumMap<>(Map.of(Container.Month.JAN, "", Container.Month.MAY, ""));
    Iterator<Container.Month> loop = Store.loop(map.keySet());
    map.remove(loop.next());

    var loaded = Store.copy(new Pair<>(map, loop));
    loaded.first().put(Container.Month.JAN, "");

    assertEquals(List.of(Container.Month.MAY), Store.rest(loaded.second()));
  }

  @Test
  void manyLoopsThatMustWalkOneCollectionAreCharged() {
    Set<Integer> set = new TreeSet<>(IntStream.range(0, 2000).boxed().toList());
    byte[] data = Store.save(IntStream.range(0, 500).mapToObj(i -> Store.loop(set)).toList());
    Settings small = Store.settings().maxHeap(1 << 20).build();

    assertEquals(set, Store.load(small, Store.save(set)));
    assertEquals(
        Refusal.Reason.TOO_LARGE,
        assertThrows(Refusal.class, () -> Store.load(small, data)).reason());
  }
}
