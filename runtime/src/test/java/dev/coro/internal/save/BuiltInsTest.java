package dev.coro.internal.save;

import static dev.coro.internal.save.Trips.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SuppressWarnings({"IdentityHashMapUsage", "JdkObsolete", "UnnecessaryStringBuilder", "serial"})
class BuiltInsTest {
  private final SettingsBuilder settings = allowing(BuiltInsTest.class);

  enum Suit {
    CLUBS,
    HEARTS {
      @Override
      public String toString() {
        return "red";
      }
    }
  }

  static class Length implements Function<String, Integer>, ToIntFunction<String> {
    @Override
    public Integer apply(String text) {
      return text.length();
    }

    @Override
    public int applyAsInt(String text) {
      return text.length();
    }
  }

  static class Bag extends ArrayList<String> {
    int added;

    @Override
    public boolean addAll(Collection<? extends String> items) {
      added++;
      return super.addAll(items);
    }
  }

  static class Tally extends HashMap<String, Integer> {
    int puts;

    @Override
    public Integer put(String key, Integer value) {
      puts++;
      return super.put(key, value);
    }
  }

  static class Dice extends Random {
    int sides = 6;
  }

  static class Oops extends IllegalStateException {
    final int code;

    Oops(int code, Throwable cause) {
      super("oops", cause);
      this.code = code;
    }
  }

  static List<Object> equalAfterLoad() {
    Map<Suit, Integer> two = Map.of(Suit.CLUBS, 1, Suit.HEARTS, 2);
    List<String> abc = List.of("a", "b", "c");
    return Arrays.asList(
        null,
        true,
        (byte) -1,
        '\uffff',
        (short) -2,
        Integer.MIN_VALUE,
        Long.MAX_VALUE,
        -0f,
        Double.NaN,
        "",
        "\u00e9",
        "\ud800 alone",
        Suit.HEARTS,
        Suit.class,
        int[][].class,
        new boolean[] {true},
        new byte[] {1, -1},
        new char[] {'x'},
        new short[] {-3},
        new int[] {-4},
        new long[] {5},
        new float[] {6},
        new double[] {7},
        new String[][] {{"a", null}},
        new Runnable[1],
        BigInteger.TEN.pow(40).negate(),
        new BigDecimal("1.10"),
        new UUID(-1, 2),
        Duration.ofMillis(-1500),
        Instant.MAX,
        Optional.of("x"),
        Optional.empty(),
        OptionalInt.of(1),
        OptionalLong.empty(),
        OptionalDouble.of(2),
        BitSet.valueOf(new long[] {5, 9}),
        new ArrayList<>(abc),
        new LinkedList<>(abc),
        new CopyOnWriteArrayList<>(abc),
        new HashSet<>(abc),
        new LinkedHashSet<>(abc),
        new TreeSet<>(abc),
        EnumSet.of(Suit.HEARTS),
        EnumSet.noneOf(Suit.class),
        new HashMap<>(two),
        new LinkedHashMap<>(two),
        new TreeMap<>(two),
        new EnumMap<>(two),
        new EnumMap<>(Suit.class),
        new ConcurrentHashMap<>(two),
        new IdentityHashMap<>(two),
        abc,
        List.of(1),
        Stream.of(1, null).toList(),
        Set.of(1),
        Set.copyOf(abc),
        two,
        Map.of(1, 2),
        Map.of(),
        Map.entry(1, 2),
        new AbstractMap.SimpleEntry<>(1, 2),
        Arrays.asList(1, 2),
        Collections.emptyList(),
        Collections.emptySet(),
        Collections.emptyMap(),
        Collections.singleton(1),
        Collections.singletonList(1),
        Collections.singletonMap(1, 2),
        Collections.unmodifiableList(abc),
        Collections.unmodifiableSortedSet(new TreeSet<>(abc)),
        Collections.unmodifiableNavigableMap(new TreeMap<>(two)),
        Comparator.naturalOrder(),
        Comparator.reverseOrder(),
        System.out);
  }

  @Test
  void valuesAndCollectionsComeBackEqualAndOfTheSameClass() {
    for (Object value : equalAfterLoad()) {
      Object loaded = copy(settings, value);
      assertTrue(Objects.deepEquals(value, loaded), value + " became " + loaded);
      assertTrue(value == null || value.getClass() == loaded.getClass(), "the class of " + value);
    }
  }

  @Test
  void mutableValuesKeepTheirState() {
    List<Object> values =
        List.of(
            new StringBuilder("ab"),
            new AtomicInteger(1),
            new AtomicLong(2),
            new AtomicBoolean(true),
            new AtomicReference<>("r"),
            new ArrayDeque<>(List.of(3, 1)),
            new PriorityQueue<>(List.of(5, 1, 4, 2)));
    assertEquals(values.toString(), copy(settings, values).toString());
  }

  @Test
  void aRandomGoesOnWithItsPendingGaussian() {
    for (Random random : List.of(new Random(7), new Dice())) {
      random.nextGaussian();
      Random loaded = copy(settings, random);
      assertEquals(random.nextGaussian(), loaded.nextGaussian());
      assertEquals(random.nextLong(), loaded.nextLong());
    }
  }

  @Test
  void comparatorsKeepTheirOrder() {
    Length length = new Length();
    for (Comparator<String> order :
        List.<Comparator<String>>of(
            Comparator.comparingInt(length).reversed().thenComparing(Comparator.naturalOrder()),
            Comparator.comparing(length),
            Comparator.comparing(length, Comparator.reverseOrder()),
            Comparator.nullsLast(String.CASE_INSENSITIVE_ORDER))) {
      TreeSet<String> loaded = copy(settings, new TreeSet<>(order));
      TreeSet<String> original = new TreeSet<>(order);
      List.of(original, loaded).forEach(set -> set.addAll(List.of("bb", "a", "Ccc", "aa")));
      assertEquals(original.toString(), loaded.toString());
    }
  }

  @Test
  void wrappersViewsAndEntriesStayTiedWhicheverComesFirst() {
    for (Map<Suit, Integer> map :
        List.<Map<Suit, Integer>>of(
            new HashMap<>(),
            new LinkedHashMap<>(),
            new TreeMap<>(),
            new EnumMap<>(Suit.class),
            new ConcurrentHashMap<>(),
            new IdentityHashMap<>())) {
      map.put(Suit.CLUBS, 1);
      List<Object> loaded =
          copy(
              settings,
              List.of(
                  map.entrySet().iterator().next(),
                  map.values(),
                  Collections.unmodifiableMap(map).entrySet(),
                  List.of(List.of(map))));
      @SuppressWarnings("unchecked")
      Map.Entry<Suit, Integer> entry = (Map.Entry<Suit, Integer>) loaded.get(0);
      entry.setValue(2);
      assertEquals(
          "[CLUBS=2, [2], [CLUBS=2], [[{CLUBS=2}]]]", loaded.toString(), map.getClass().getName());
      assertEquals(loaded.toString(), copy(settings, loaded).toString());
    }
    String[] seats = {"-"};
    Object[] loaded =
        copy(settings, new Object[] {Collections.unmodifiableList(Arrays.asList(seats)), seats});
    ((String[]) loaded[1])[0] = "me";
    assertEquals(List.of("me"), loaded[0]);
  }

  @Test
  void aViewWhoseMapIsOutOfReachKeepsItsElements() {
    Map<String, Integer> map = new TreeMap<>(Map.of("a", 1, "b", 1));
    assertEquals(
        "[[a, b], [1, 1], [a=1, b=1]]",
        copy(settings, List.of(map.keySet(), map.values(), map.entrySet())).toString());
    assertEquals(Set.of(1, 2), copy(settings, Map.of(1, 0, 2, 0).keySet()));
  }

  @Test
  void hashTablesKeepTheirOrderThroughAnyHistory() {
    Random random = new Random(1);
    for (int trial = 0; trial < 400; trial++) {
      Map<Integer, Integer> map = new HashMap<>(random.nextInt(40));
      Set<Integer> set = new HashSet<>(random.nextInt(40));
      change(map, set, random.nextLong());
      Map<Integer, Integer> loadedMap = copy(settings, map);
      Set<Integer> loadedSet = copy(settings, set);
      GraphSnapshot snapshot = snapshot(settings, List.of(map, set));
      assertEquals(map + " " + set, loadedMap + " " + loadedSet);
      change(map, set, random.nextLong());
      snapshot.restore();
      long future = random.nextLong();
      change(map, set, future);
      change(loadedMap, loadedSet, future);
      assertEquals(map + " " + set, loadedMap + " " + loadedSet);
    }
  }

  private static void change(Map<Integer, Integer> map, Set<Integer> set, long seed) {
    Random random = new Random(seed);
    for (int left = random.nextInt(30); left > 0; left--) {
      int key = random.nextInt(1000);
      map.merge(key, 1, Integer::sum);
      set.add(key);
    }
    if (random.nextBoolean()) {
      map.keySet().removeIf(key -> key % 3 > 0);
      set.removeIf(key -> key % 3 > 0);
    }
  }

  @Test
  void aLinkedMapKeepsItsAccessOrder() {
    Map<String, Integer> map = new LinkedHashMap<>(4, 0.75f, true);
    map.put("a", 1);
    map.put("b", 2);
    Map<String, Integer> loaded = copy(settings, map);
    assertEquals(1, loaded.get("a"));
    assertEquals("{b=2, a=1}", loaded.toString());
  }

  @Test
  void subclassesLoadWithoutTheirOverrides() {
    Bag bag = new Bag();
    bag.addAll(List.of("rope"));
    Tally tally = new Tally();
    tally.put("a", 1);
    assertEquals(bag, copy(settings, bag));
    assertEquals(1, copy(settings, bag).added);
    assertEquals(tally, copy(settings, tally));
    assertEquals(1, copy(settings, tally).puts);
  }

  @Test
  void exceptionsKeepMessageCauseTraceAndSuppressed() {
    Oops oops = new Oops(7, new IOException("disk"));
    oops.addSuppressed(new ArithmeticException());
    Oops loaded = copy(settings, oops);
    assertEquals(
        "7 oops java.io.IOException: disk [java.lang.ArithmeticException]",
        loaded.code
            + " "
            + loaded.getMessage()
            + " "
            + loaded.getCause()
            + " "
            + Arrays.toString(loaded.getSuppressed()));
    assertEquals(
        oops.getStackTrace()[0].getLineNumber(), loaded.getStackTrace()[0].getLineNumber());
  }

  @Test
  void theRestOfTheJdkIsRefusedBySaveAndSnapshot() {
    TreeMap<Integer, Integer> tree = new TreeMap<>(Map.of(1, 1));
    Predicate<String> empty = String::isEmpty;
    for (Object bad :
        List.of(
            Thread.currentThread(),
            Thread.class,
            new Thread[0],
            Stream.of(1),
            new SplittableRandom(),
            new java.security.SecureRandom(),
            new java.lang.ref.WeakReference<>(1),
            new ArrayList<>(List.of(1)).subList(0, 1),
            tree.headMap(5),
            tree.headMap(5).keySet(),
            tree.headMap(5).values(),
            new TreeSet<>(Set.of(1)).descendingSet(),
            empty.negate(),
            List.of(1).iterator(),
            java.time.LocalDate.EPOCH,
            new java.io.InterruptedIOException())) {
      refused(Refusal.Reason.UNSAVABLE, () -> save(settings, List.of(bad)), "root > an element");
      refused(
          Refusal.Reason.UNSAVABLE, () -> snapshot(settings, List.of(bad)), "root > an element");
    }
  }
}
