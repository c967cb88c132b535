package dev.coro.internal.save;

import static dev.coro.internal.save.Trips.*;
import static dev.coro.internal.save.format.Refusal.Reason.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.time.LocalDate;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObjectsTest {
  private final SettingsBuilder settings = allowing(ObjectsTest.class);

  static class Box {
    Object held;
    String name = "box";
    transient int cache = 5;

    Box(Object held) {
      this.held = held;
    }
  }

  static class Key {
    Object owner;
    List<String> names = List.of("key");
    transient int bonus;

    @Override
    public int hashCode() {
      return names.hashCode() + bonus;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Key key && names.equals(key.names);
    }
  }

  record Pair(Object left, int right) {}

  record Team(List<Box> members) {
    Team {
      Objects.checkIndex(0, members.size());
    }
  }

  record Copying(List<String> items) {
    Copying {
      items = new ArrayList<>(items);
    }
  }

  record Counting(int count) {
    Counting {
      count++;
    }
  }

  static class Items {
    static final Box SWORD = new Box("sword");
  }

  static class Untouched {
    static final Object NEVER = fail();

    private static Object fail() {
      throw new AssertionError("initialized by a save");
    }
  }

  static class Campaign {
    static int day;
    static final List<String> DIARY = new ArrayList<>();
    static final Box CHEST = new Box(null);
  }

  static class Bunch extends AbstractSet<Object> {
    Object[] slots;

    Bunch(Object... slots) {
      this.slots = slots;
    }

    @Override
    public Iterator<Object> iterator() {
      return Arrays.asList(slots).iterator();
    }

    @Override
    public int size() {
      return slots.length;
    }
  }

  @Test
  void aChainOfAMillionNeedsNoStack() {
    Object chain = null;
    for (int i = 0; i < 1_000_000; i++) {
      chain = i % 2 == 0 ? new Box(chain) : new Pair(chain, i);
    }
    int length = 0;
    for (Object at = load(settings, save(settings, chain)); at != null; length++) {
      at = at instanceof Box box ? box.held : ((Pair) at).left();
    }
    assertEquals(1_000_000, length);
  }

  @Test
  void cyclesHoldThroughRecordsAndImmutableCollections() {
    Box box = new Box(null);
    Team team = new Team(new ArrayList<>(List.of(box)));
    box.held = new Pair(Optional.of(List.of(Map.of("team", team))), 1);
    Team loaded = copy(settings, team);
    Optional<?> optional = (Optional<?>) ((Pair) loaded.members().get(0).held).left();
    assertSame(loaded, ((Map<?, ?>) ((List<?>) optional.orElseThrow()).get(0)).get("team"));
    assertSame("box", loaded.members().get(0).name);
    assertEquals(0, loaded.members().get(0).cache);
  }

  @Test
  void keysInACycleWithTheirTableAreFound() {
    for (Function<Key, Set<Key>> table :
        List.<Function<Key, Set<Key>>>of(
            key -> new HashSet<>(Set.of(key)),
            key ->
                Set.of(
                    key,
                    new Key() {
                      {
                        names = List.of();
                      }
                    }))) {
      Key key = new Key();
      key.owner = table.apply(key);
      Key loaded = copy(settings.externals(ObjectsTest.class, test -> "test", name -> this), key);
      assertTrue(((Set<?>) loaded.owner).contains(loaded));
    }
  }

  @Test
  void aKeyThatAHookCompletesIsFound() {
    Set<Key> loaded =
        copy(
            settings.afterLoad(Key.class, key -> key.bonus = 77), new HashSet<>(Set.of(new Key())));
    assertTrue(loaded.contains(loaded.iterator().next()));
  }

  @Test
  void aRecordMayCopyOnlyWhatIsItsOwn() {
    Copying record = new Copying(List.of("a"));
    assertEquals(record, copy(settings, record));
    refused(
        INCOMPATIBLE,
        () -> copy(settings, List.of(record, record.items())),
        "Copying",
        "items",
        "shared");
    refused(INCOMPATIBLE, () -> copy(settings, new Counting(1)), "Counting", "count");
  }

  @Test
  void constantsKeepTheirIdentityAndNoHolderIsInitialized() {
    assertSame(Items.SWORD, copy(settings, new Box(Items.SWORD)).held);
    refused(UNSAVABLE, () -> save(settings, Items.SWORD), "Items.SWORD", "statics");
  }

  @Test
  void staticsChangeOnlyAtTheCommitThoughHooksSeeThem() {
    List<String> seen = new ArrayList<>();
    settings.statics(Campaign.class).afterLoad(Pair.class, pair -> seen.add(campaign()));
    setCampaign(3);
    byte[] data = save(settings, new Pair(Campaign.DIARY, 0));
    GraphSnapshot snapshot = snapshot(settings, null);
    setCampaign(9);
    LoadedGraph loaded = Graphs.read(settings.build(), List.of(), data);
    assertEquals(List.of("3 [day 3] 3"), seen);
    assertEquals("9 [day 9] 9", campaign());
    loaded.commit().run();
    assertEquals("3 [day 3] 3", campaign());
    assertSame(Campaign.DIARY, ((Pair) loaded.roots().get("root")).left());
    setCampaign(9);
    Refusal refusal =
        refused(
            INCOMPATIBLE,
            () ->
                load(
                    settings.afterLoad(
                        Pair.class,
                        pair -> {
                          throw new ArithmeticException();
                        }),
                    data));
    assertInstanceOf(ArithmeticException.class, refusal.getCause());
    assertEquals("9 [day 9] 9", campaign());
    snapshot.restore();
    assertEquals("3 [day 3] 3", campaign());
  }

  private static void setCampaign(int day) {
    Campaign.day = day;
    Campaign.DIARY.clear();
    Campaign.DIARY.add("day " + day);
    Campaign.CHEST.held = day;
  }

  private static String campaign() {
    return Campaign.day + " " + Campaign.DIARY + " " + Campaign.CHEST.held;
  }

  @Test
  void externalsAreTheLoaders() {
    Thread mine = new Thread("a");
    Thread theirs = new Thread("b");
    byte[] single = save(allowing(ObjectsTest.class).external("music", mine), new Box(mine));
    refused(INCOMPATIBLE, () -> load(settings, single), "Box.held", "music");
    assertSame(theirs, Trips.<Box>load(settings.external("music", theirs), single).held);
    byte[] typed = save(settings.externals(Thread.class, Thread::getName, name -> null), mine);
    refused(INCOMPATIBLE, () -> load(settings, typed), "\"a\"", "null");
    assertSame(
        theirs, load(settings.externals(Thread.class, Thread::getName, name -> theirs), typed));
  }

  @Test
  void adaptedObjectsLoadUnlessInACycleWithTheirForm() {
    LocalDate date = LocalDate.of(1200, 2, 27);
    assertEquals(
        date,
        copy(
            settings.adapt(LocalDate.class, String.class, LocalDate::toString, LocalDate::parse),
            date));
    Box box = new Box(date);
    refused(
        UNSAVABLE,
        () -> save(settings.adapt(LocalDate.class, Box.class, any -> box, any -> date), box),
        "Box.held",
        "cycle");
  }

  @Test
  void aRefusalNamesThePathAndTheFix() {
    Object root =
        new Box(new HashMap<>(Map.of("gun", new Object[] {1, new BuiltInsTest.Length()})));
    refused(
        UNSAVABLE,
        () -> save(settings, root),
        "root > Box.held > the value of gun > [1]: ",
        "Length is not allowed",
        "allow(\"dev.coro.internal.save\")");
  }

  @Test
  void aLibrarysSetWithIdentityKeysIsRefused() {
    assertEquals(Set.of("a"), copy(settings, new Bunch("a")));
    refused(UNSAVABLE, () -> save(settings, new Bunch(new Pair(new Box(1), 2))), "Bunch", "adapt");
  }

  @Test
  void theBuilderRejectsWhatCanNeverWork() {
    for (String name :
        List.of(
            "", "java", "java.util", "java.lang.ProcessBuilder", "com.sun.net", "a..b", "a.*")) {
      assertThrows(IllegalArgumentException.class, () -> settings.allow(name), name);
    }
    assertThrows(IllegalArgumentException.class, () -> settings.renamed("a.B", "a.B#c"));
    assertThrows(IllegalArgumentException.class, () -> settings.field(Box.class, "gone", old -> 1));
    assertThrows(IllegalArgumentException.class, () -> settings.maxHeap(0));
    assertThrows(IllegalArgumentException.class, () -> settings.statics(System.class));
  }

  @Test
  void snapshotsRestoreInPlaceInAnyOrder() {
    int[] counts = {1};
    Runnable lambda = () -> counts[0]++;
    List<Object> list = new ArrayList<>(List.of(lambda));
    Box box = new Box(list);
    GraphSnapshot first = snapshot(settings, box);
    lambda.run();
    list.add("more");
    GraphSnapshot second = snapshot(settings, box);
    box.held = null;
    box.cache = 6;
    for (int round = 0; round < 2; round++) {
      first.restore();
      assertEquals(List.of(1, 1, 6), List.of(counts[0], list.size(), box.cache));
      second.restore();
      assertEquals(List.of(2, 2), List.of(counts[0], list.size()));
      assertSame(list, box.held);
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void entriesAndViewsStayTiedToAMapThatARestoreRefills() {
    Map<Integer, Integer> map = new HashMap<>(Map.of(1, 1));
    Box entry = new Box(map.entrySet().iterator().next());
    List<Object> root = List.of(entry, map.keySet(), map);
    GraphSnapshot snapshot = snapshot(settings, root);
    IntStream.range(0, 100).forEach(key -> map.put(key, 0));
    snapshot.restore();
    ((Map.Entry<Integer, Integer>) entry.held).setValue(5);
    assertEquals(Map.of(1, 5), map);
    List<Object> loaded = copy(settings, root);
    ((Set<?>) loaded.get(1)).clear();
    assertEquals(Map.of(), loaded.get(2));
  }
}
