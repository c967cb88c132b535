package dev.coro.stored;

import dev.coro.save.Saves;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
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
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** The objects of the {@link Showcase}, of all built-in types. It must not be edited either. */
@SuppressWarnings("JdkObsolete")
final class Belongings {
  enum Slot {
    HEAD,
    HAND
  }

  record Item(String name, Slot slot, float weight) {}

  final Deque<Integer> queue = new ArrayDeque<>(List.of(1, 2, 3));
  final Map<String, Integer> stock = stock();

  private final Random random = new Random(1);
  private final CompletableFuture<String> finished = CompletableFuture.completedFuture("done");

  @SuppressWarnings({"UnnecessaryStringBuilder", "IdentityHashMapUsage"})
  private final Object[] values = {
    null,
    true,
    (byte) 1,
    (short) 2,
    'ß',
    4L,
    5f,
    6d,
    "żółw \ud83d\udc22",
    new int[] {1, -1},
    new byte[] {2},
    new double[][] {{0.5}},
    new StringBuilder("text"),
    BigInteger.TEN.pow(30),
    new BigDecimal("1.50"),
    new UUID(1, 2),
    Duration.ofMillis(1500),
    Instant.ofEpochSecond(1, 2),
    LocalDate.of(2000, 1, 2),
    Optional.of(new Item("cap", Slot.HEAD, 0.5f)),
    OptionalInt.of(1),
    OptionalLong.empty(),
    OptionalDouble.of(2),
    new AtomicInteger(1),
    new AtomicLong(2),
    new AtomicBoolean(true),
    new AtomicReference<>("held"),
    BitSet.valueOf(new long[] {5}),
    Item.class,
    new IllegalArgumentException("outer", new ArithmeticException("inner")),
    EnumSet.of(Slot.HAND),
    new EnumMap<>(Map.of(Slot.HEAD, 1)),
    new IdentityHashMap<>(Map.of(Slot.HAND, 1)),
    new ConcurrentHashMap<>(Map.of(1, 2)),
    Set.of(1),
    Map.of(1, 2),
    Map.entry(1, 2),
    Collections.emptyMap(),
    Collections.singleton(1),
    Collections.unmodifiableMap(stock),
    stock.values()
  };

  /** With a stated capacity, since JDKs size a copy differently, and the order follows. */
  private static Map<String, Integer> stock() {
    Map<String, Integer> stock = new HashMap<>(16);
    stock.putAll(new TreeMap<>(Map.of("axe", 1, "bow", 2, "cap", 3)));
    return stock;
  }

  static Saves.Builder teach(Saves.Builder builder) {
    return builder.adapt(LocalDate.class, Long.class, LocalDate::toEpochDay, LocalDate::ofEpochDay);
  }

  /** Returns what loops are in the middle of. */
  List<Iterable<?>> containers() {
    List<String> names = List.of("pear", "fig", "apple");
    Set<String> sorted =
        new TreeSet<>(
            Comparator.comparingInt(String::length)
                .reversed()
                .thenComparing(Comparator.naturalOrder()));
    sorted.addAll(names);
    return List.of(
        names,
        sorted,
        queue,
        stock.entrySet(),
        Arrays.asList(1, 2, 3),
        Collections.unmodifiableList(new ArrayList<>(names)),
        new LinkedList<>(names),
        new PriorityQueue<>(names),
        new HashSet<>(names),
        new LinkedHashSet<>(names),
        new CopyOnWriteArrayList<>(names),
        new LinkedHashMap<>(stock).keySet(),
        new TreeMap<>(stock).values());
  }

  Stream<Object> describe() {
    return Stream.of(Arrays.deepToString(values), random.nextLong(), finished.join());
  }
}
