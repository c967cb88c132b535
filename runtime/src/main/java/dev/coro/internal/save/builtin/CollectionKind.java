package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Unoverridden;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The mutable lists, queues and sets, as their elements in the order of a loop. */
final class CollectionKind extends Kind<Collection<@Nullable Object>> {
  private static final Class<?> WHOLE_TREE_ITERATOR = new TreeSet<>().iterator().getClass();

  private final Keying keying;
  private final BiConsumer<Collection<?>, Output> writeHead;
  private final Function<Input, Object> create;

  private CollectionKind(
      String name,
      Keying keying,
      BiConsumer<Collection<?>, Output> writeHead,
      Function<Input, Object> create) {
    super(name);
    this.keying = keying;
    this.writeHead = writeHead;
    this.create = create;
  }

  @SuppressWarnings("JdkObsolete") // A saved LinkedList must load as one.
  static void addTo(Catalog catalog) {
    add(catalog, ArrayList.class, Keying.NONE, CollectionKind::newArrayList);
    add(catalog, LinkedList.class, Keying.NONE, in -> new LinkedList<>());
    add(catalog, ArrayDeque.class, Keying.NONE, in -> new ArrayDeque<>());
    add(catalog, CopyOnWriteArrayList.class, Keying.NONE, in -> new CopyOnWriteArrayList<>());
    add(catalog, HashSet.class, Keying.HASH_AND_CAPACITY, in -> new HashSet<>());
    add(catalog, LinkedHashSet.class, Keying.HASH, in -> new LinkedHashSet<>());
    catalog.add(
        new CollectionKind(
            "TreeSet",
            Keying.OTHER,
            CollectionKind::writeTreeHead,
            in -> new TreeSet<>(ComparatorKinds.readOrNull(in))),
        TreeSet.class);

    catalog.add(
        new CollectionKind(
            "PriorityQueue",
            Keying.OTHER,
            (queue, out) -> out.part(((PriorityQueue<?>) queue).comparator(), "comparator()"),
            in -> new PriorityQueue<>(ComparatorKinds.readOrNull(in))),
        PriorityQueue.class);
    catalog.add(
        new CollectionKind(
            "EnumSet",
            Keying.NONE,
            (set, out) -> out.writeClass(elementClass((EnumSet<?>) set)),
            in -> EnumSet.noneOf(EnumKind.readKeyClass(in))),
        EnumSet.noneOf(Keying.class).getClass(),
        EnumSet.noneOf(Character.UnicodeScript.class).getClass());
  }

  private static void add(
      Catalog catalog, Class<?> type, Keying keying, Function<Input, Object> create) {
    catalog.add(
        new CollectionKind(type.getSimpleName(), keying, (collection, out) -> {}, create), type);
  }

  @Override
  public void write(Collection<@Nullable Object> collection, Output out) {
    writeHead.accept(collection, out);
    if (keying == Keying.HASH_AND_CAPACITY && !out.isSnapshot()) {
      Capacities.write(collection, out);
    }
    out.elements(plain(collection).toArray());
  }

  @Override
  public Object create(Input in) {
    return create.apply(in);
  }

  @Override
  public void fill(Collection<@Nullable Object> collection, Input in) {
    int capacity = keying.readCapacity(in);
    in.loading()
        .charge(8L * capacity + (collection instanceof RandomAccess ? 8L : 56L) * in.refsLeft());
    replace(collection, keying.readKeys(in, in.refsLeft()), capacity);
  }

  @Override
  public boolean isSettled(Collection<@Nullable Object> collection, Input in) {
    return holds(collection, in.refs(in.refsLeft()));
  }

  @Override
  public Memento remember(Collection<@Nullable Object> collection) {
    @Nullable Object[] before = plain(collection).toArray();
    int capacity = keying.capacityOf(collection);
    return new Memento() {
      @Override
      public void restore(UnaryOperator<@Nullable Object> current) {
        @Nullable Object[] elements = Keying.translate(before, current);
        if (!Keying.same(elements, plain(collection).toArray())
            || keying.capacityOf(collection) != capacity) {
          replace(collection, elements, capacity);
        }
      }

      @Override
      public void settle(UnaryOperator<@Nullable Object> current) {
        @Nullable Object[] elements = Keying.translate(before, current);
        if (!holds(collection, elements)) {
          replace(collection, elements, capacity);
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
    return !name().equals("ArrayDeque") && !name().equals("PriorityQueue");
  }

  private boolean holds(Collection<@Nullable Object> collection, @Nullable Object[] elements) {
    if (collection instanceof PriorityQueue) {
      return Keying.same(collection.toArray(), elements);
    }
    return collection.size() == elements.length
        && (!(collection instanceof Set) || keying.findsAll(elements, collection::contains));
  }

  private static void replace(
      Collection<@Nullable Object> collection, @Nullable Object[] elements, int capacity) {
    Collection<@Nullable Object> plain = plain(collection);
    plain.clear();
    if (capacity > 0) {
      Capacities.setOfSet(collection, capacity);
    }
    plain.addAll(Arrays.asList(elements));
    if (collection instanceof PriorityQueue<@Nullable Object> queue) {
      Heaps.arrange(queue, elements);
    }
  }

  @SuppressWarnings("unchecked") // The view has the elements of the collection.
  private static Collection<@Nullable Object> plain(Collection<@Nullable Object> collection) {
    return (Collection<@Nullable Object>) Unoverridden.view(collection, Collection.class);
  }

  private static Object newArrayList(Input in) {
    Class<?> subclass = in.subclass();
    return subclass == null
        ? new ArrayList<>()
        : Instances.make(Instances.maker(subclass, ArrayList.class));
  }

  private static void writeTreeHead(Collection<?> set, Output out) {
    if (set.iterator().getClass() != WHOLE_TREE_ITERATOR) {
      throw ViewKind.rangeView();
    }
    out.part(((TreeSet<?>) set).comparator(), "comparator()");
  }

  private static Class<?> elementClass(EnumSet<?> set) {
    EnumSet<?> some = set.isEmpty() ? EnumSet.complementOf(set) : set;
    if (some.isEmpty()) {
      throw Refusal.unsavable(
          "an EnumSet of an enum with no constants cannot be saved. Use Set.of()");
    }
    return some.iterator().next().getDeclaringClass();
  }
}
