package dev.coro.internal.save.place;

import dev.coro.internal.loop.Opening;
import dev.coro.internal.loop.Tracked;
import dev.coro.internal.loop.Tracked.Move;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A place in a hash table, whose order may be another after a load: the keys that are left, in
 * their order. Where a new iterator would end with just those, one is used, and otherwise a {@link
 * Remainder}.
 *
 * @param map that whose values the loop reads, if the role is VALUES
 * @param last the key that {@code remove} would take out, if the move is NEXT
 */
record TablePlace(
    Role role,
    @Nullable Map<?, ?> map,
    Move move,
    @Nullable Object last,
    List<@Nullable Object> keys)
    implements Place {
  /** What the loop gets for a key. */
  enum Role {
    /** The key itself. The values of a map that is not known stand for their keys too. */
    ELEMENTS,
    ENTRIES,
    VALUES;

    @Nullable Object keyOf(@Nullable Object element) {
      return this == ENTRIES
          ? ((Map.Entry<?, ?>) Objects.requireNonNull(element)).getKey()
          : element;
    }
  }

  private static final Set<Class<?>> ENTRY_SETS = entrySets();

  static TablePlace of(Tracked<?> loop, List<@Nullable Object> rest) {
    Collection<?> base = Sources.base(loop.source());
    Role role = ENTRY_SETS.contains(base.getClass()) ? Role.ENTRIES : Role.ELEMENTS;
    rest.replaceAll(role::keyOf);
    Object last = loop.move() == Move.NEXT ? role.keyOf(loop.last()) : null;
    if (loop.move() == Move.NEXT && !(base instanceof Set)) {
      List<@Nullable Object> values = Sources.order(loop);
      if (loop.passed() + rest.size() == values.size()
          && Sources.hasAt(values, loop.passed(), rest)
          && !isByIdentity(base)) {
        last = values.get(loop.passed() - 1); // A put may have replaced it.
      }
    }
    return new TablePlace(role, null, loop.move(), last, rest);
  }

  static TablePlace read(Input in) {
    Role role = Numbering.ROLES.read(in);
    Map<?, ?> map = role == Role.VALUES ? in.ref(Map.class) : null;
    return new TablePlace(role, map, Numbering.MOVES.read(in), in.ref(), Place.readElements(in));
  }

  static boolean isByIdentity(Collection<?> view) {
    return Sources.base(view).getClass().getNestHost() == IdentityHashMap.class;
  }

  /**
   * Whether values stand for their keys, which is wrong where two are the same or one is replaced.
   */
  boolean lacksMap(Tracked<?> loop) {
    return role == Role.ELEMENTS && !(Sources.base(loop.source()) instanceof Set);
  }

  /** This place by the keys of the values' map, if they can be told. */
  TablePlace inMap(Map<?, ?> owner) {
    List<@Nullable Object> values = new ArrayList<>(Sources.plain(owner).values());
    List<@Nullable Object> all = new ArrayList<>(Sources.plain(owner).keySet());
    int start = values.size() - keys.size();
    if (all.size() != values.size()
        || !Sources.hasAt(values, start, keys)
        || !follows(values, start)) {
      return this;
    }
    Object lastKey = move == Move.NEXT ? all.get(start - 1) : null;
    return new TablePlace(Role.VALUES, owner, move, lastKey, all.subList(start, all.size()));
  }

  @Override
  public void write(Output out) {
    Numbering.ROLES.write(role, out);
    if (role == Role.VALUES) {
      out.ref(map, "the loop's map");
    }
    Numbering.MOVES.write(move, out);
    out.ref(last, "the loop's element");
    Place.writeElements(keys, out);
  }

  @Override
  public void resume(Tracked<?> loop) {
    List<@Nullable Object> order = keysNow(loop);
    int start = order.size() - keys.size();
    if (!Sources.hasAt(order, start, keys) || !resumeAt(loop, order, start)) {
      loop.resume(new Remainder(loop.source(), this), Math.max(0, start), move, null);
    }
  }

  @Override
  public Place translate(UnaryOperator<@Nullable Object> current) {
    return new TablePlace(role, map, move, current.apply(last), Place.translateAll(keys, current));
  }

  /** All the keys, in the order of a new loop. */
  List<@Nullable Object> keysNow(Tracked<?> loop) {
    List<@Nullable Object> order =
        map == null ? Sources.order(loop) : new ArrayList<>(Sources.plain(map).keySet());
    order.replaceAll(role::keyOf);
    return order;
  }

  /** Goes on with a new iterator of the JDK's, and tells whether that could be done. */
  private boolean resumeAt(Tracked<?> loop, List<?> order, int start) {
    Iterator<?> fresh = Sources.open(loop);
    Object skipped = Sources.skip(fresh, start);
    if (start > 0 && role != Role.VALUES && !Sources.precedes(order, start, role.keyOf(skipped))) {
      return false; // Another thread is changing the table.
    }
    if (move == Move.NEXT && follows(order, start)) {
      loop.resume(fresh, start, move, skipped);
      return true;
    }
    if (move == Move.NEXT
        && (role == Role.VALUES || Shape.of(loop.source()) != Shape.TOLERANT_TABLE)) {
      return false;
    }
    if (loop.opening() != Opening.LIVE) {
      // Moves an EnumMap's iterator past the last key, which is gone, and may be put back.
      boolean unused = fresh.hasNext();
    }
    Runnable removal =
        move == Move.NEXT ? new Remainder(loop.source(), this)::remove : Continued.refusal(loop);
    Object element = role == Role.ENTRIES ? new AbstractMap.SimpleEntry<>(last, null) : last;
    loop.resume(new Continued(fresh, removal), start, move, element);
    return true;
  }

  private boolean follows(List<?> order, int start) {
    return move != Move.NEXT || Sources.precedes(order, start, last);
  }

  @SuppressWarnings("IdentityHashMapUsage") // It is only a sample.
  private static Set<Class<?>> entrySets() {
    Map<Role, Integer> two = Map.of(Role.ENTRIES, 0, Role.VALUES, 1);
    Set<Class<?>> classes = new HashSet<>();
    for (Map<?, ?> map :
        List.of(
            two,
            new HashMap<>(two),
            new EnumMap<>(two),
            new IdentityHashMap<>(two),
            new ConcurrentHashMap<>(two))) {
      classes.add(map.entrySet().getClass());
    }
    return classes;
  }
}
