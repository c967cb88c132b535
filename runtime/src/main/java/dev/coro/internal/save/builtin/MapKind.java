package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.SerialField;
import dev.coro.internal.save.jvm.Unoverridden;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The mutable maps, as their keys in the order of a loop, and then their values. */
final class MapKind extends Kind<Map<@Nullable Object, @Nullable Object>> {
  private static final SerialField ACCESS_ORDER =
      new SerialField(LinkedHashMap.class, "accessOrder");
  private static final SerialField KEY_TYPE = new SerialField(EnumMap.class, "keyType");

  private final Keying keying;
  private final BiConsumer<Map<?, ?>, Output> writeHead;
  private final Function<Input, Object> create;

  private MapKind(
      String name,
      Keying keying,
      BiConsumer<Map<?, ?>, Output> writeHead,
      Function<Input, Object> create) {
    super(name);
    this.keying = keying;
    this.writeHead = writeHead;
    this.create = create;
  }

  static void addTo(Catalog catalog) {
    BiConsumer<Map<?, ?>, Output> none = (map, out) -> {};
    catalog.add(
        new MapKind("HashMap", Keying.HASH_AND_CAPACITY, none, MapKind::newHashMap), HashMap.class);
    catalog.add(
        new MapKind(
            "LinkedHashMap",
            Keying.HASH,
            (map, out) -> out.writeBoolean(isInAccessOrder(map)),
            MapKind::newLinkedHashMap),
        LinkedHashMap.class);
    catalog.add(
        new MapKind("ConcurrentHashMap", Keying.HASH, none, in -> new ConcurrentHashMap<>()),
        ConcurrentHashMap.class);
    catalog.add(
        new MapKind("IdentityHashMap", Keying.NONE, none, in -> new IdentityHashMap<>(2)),
        IdentityHashMap.class);
    catalog.add(
        new MapKind(
            "TreeMap",
            Keying.OTHER,
            (map, out) -> out.part(((TreeMap<?, ?>) map).comparator(), "comparator()"),
            in -> new TreeMap<>(ComparatorKinds.readOrNull(in))),
        TreeMap.class);
    catalog.add(
        new MapKind(
            "EnumMap",
            Keying.NONE,
            (map, out) -> out.writeClass((Class<?>) Objects.requireNonNull(KEY_TYPE.get(map))),
            in -> new EnumMap<>(EnumKind.readKeyClass(in))),
        EnumMap.class);
  }

  static boolean isInAccessOrder(Map<?, ?> map) {
    return map instanceof LinkedHashMap && Objects.equals(ACCESS_ORDER.get(map), true);
  }

  /** The map without the overrides of a game's subclass. */
  @SuppressWarnings("unchecked") // Only what came out of the map, or out of its save, is put in.
  static Map<@Nullable Object, @Nullable Object> plain(Object map) {
    return (Map<@Nullable Object, @Nullable Object>) Unoverridden.view(map, Map.class);
  }

  /** What a path shows of a key. Any other would need the game's {@code toString}. */
  static Object shown(@Nullable Object key) {
    return key != null && (Primitives.isValue(key.getClass()) || key instanceof Enum<?>)
        ? key
        : "a key";
  }

  @Override
  public void write(Map<@Nullable Object, @Nullable Object> map, Output out) {
    writeHead.accept(map, out);
    if (keying == Keying.HASH_AND_CAPACITY && !out.isSnapshot()) {
      Capacities.write(map, out);
    }
    Content content = Content.of(map);
    for (Object key : content.keys) {
      out.ref(key, "a key");
    }
    for (int i = 0; i < content.keys.length; i++) {
      out.ref(content.values[i], "the value of ", shown(content.keys[i]));
    }
  }

  @Override
  public Object create(Input in) {
    return create.apply(in);
  }

  @Override
  public void fill(Map<@Nullable Object, @Nullable Object> map, Input in) {
    int capacity = keying.readCapacity(in);
    int size = in.refsLeft() / 2;
    in.loading().charge(8L * capacity + 64L * size);
    replace(map, new Content(keying.readKeys(in, size), in.refs(size)), capacity);
  }

  @Override
  public boolean isSettled(Map<@Nullable Object, @Nullable Object> map, Input in) {
    return findsAll(map, in.refs(in.refsLeft() / 2));
  }

  @Override
  public Memento remember(Map<@Nullable Object, @Nullable Object> map) {
    Content before = Content.of(map);
    int capacity = keying.capacityOf(map);
    return new Memento() {
      @Override
      public void restore(UnaryOperator<@Nullable Object> current) {
        Content content = before.translate(current);
        if (Keying.same(content.keys, plain(map).keySet().toArray())
            && keying.capacityOf(map) == capacity) {
          int index = 0;
          for (Map.Entry<?, @Nullable Object> entry : plain(map).entrySet()) {
            entry.setValue(content.values[index++]);
          }
        } else {
          replace(map, content, capacity);
        }
      }

      @Override
      public void settle(UnaryOperator<@Nullable Object> current) {
        if (!findsAll(map, Keying.translate(before.keys, current))) {
          replace(map, before.translate(current), capacity);
        }
      }
    };
  }

  @Override
  public boolean isMutable() {
    return true;
  }

  @Override
  public Stage stage() {
    return keying.stage();
  }

  @Override
  public boolean hashesContent() {
    return !name().equals("IdentityHashMap");
  }

  private boolean findsAll(Map<?, ?> map, @Nullable Object[] keys) {
    Map<?, ?> plain = plain(map);
    return plain.size() == keys.length && keying.findsAll(keys, plain::containsKey);
  }

  private static void replace(Map<?, ?> map, Content content, int capacity) {
    Map<@Nullable Object, @Nullable Object> plain = plain(map);
    plain.clear();
    if (capacity > 0) {
      Capacities.setOfMap(map, plain, capacity);
    }
    // computeIfAbsent and merge can leave a map one entry over the size at which put makes it grow.
    // They add at the head of a bin, so the first entry is the one to add in that way.
    boolean overfull = capacity > 0 && content.keys.length == capacity * 3L / 4 + 1;
    for (int i = overfull ? 1 : 0; i < content.keys.length; i++) {
      plain.put(content.keys[i], content.values[i]);
    }
    if (overfull) {
      plain.computeIfAbsent(content.keys[0], key -> "");
      plain.put(content.keys[0], content.values[0]);
    }
  }

  private static Object newHashMap(Input in) {
    Class<?> subclass = in.subclass();
    return subclass == null
        ? new HashMap<>(2)
        : Instances.make(Instances.maker(subclass, HashMap.class, int.class), 2);
  }

  private static Object newLinkedHashMap(Input in) {
    Class<?> subclass = in.subclass();
    if (subclass == null) {
      return new LinkedHashMap<>(16, 0.75f, in.readBoolean());
    }
    return Instances.make(
        Instances.maker(subclass, LinkedHashMap.class, int.class, float.class, boolean.class),
        16,
        0.75f,
        in.readBoolean());
  }

  private static final class Content {
    final @Nullable Object[] keys;
    final @Nullable Object[] values;

    Content(@Nullable Object[] keys, @Nullable Object[] values) {
      this.keys = keys;
      this.values = values;
    }

    /** In one pass, as another thread may be changing a ConcurrentHashMap. */
    static Content of(Map<?, ?> map) {
      List<@Nullable Object> keys = new ArrayList<>();
      List<@Nullable Object> values = new ArrayList<>();
      plain(map)
          .forEach(
              (key, value) -> {
                keys.add(key);
                values.add(value);
              });
      return new Content(keys.toArray(), values.toArray());
    }

    Content translate(UnaryOperator<@Nullable Object> current) {
      return new Content(Keying.translate(keys, current), Keying.translate(values, current));
    }
  }
}
