package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The key set, the values and the entry set of a map, which stay tied to it. If the map is not in
 * the save, the view is saved with a map of its own.
 */
@SuppressWarnings("IdentityHashMapUsage") // It is one of the maps whose views are saved.
final class ViewKind extends Kind<Collection<?>> {
  private enum Role {
    KEYS,
    VALUES,
    ENTRIES
  }

  /** The iterator is that of a whole map's view, whose class a range view may share. */
  private record Sample(Role role, Class<?> iterator, Map<?, ?> map) {}

  private static final Map<Class<?>, Sample> SAMPLES = samples();

  private final Owners owners;
  private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

  ViewKind(Owners owners) {
    super("view");
    this.owners = owners;
  }

  static boolean claims(Class<?> type) {
    return SAMPLES.containsKey(type);
  }

  static Refusal rangeView() {
    return Refusal.unsavable(
        "a view of a range, or in reverse, cannot be saved. Keep the whole collection, or a copy of the range");
  }

  @Override
  public void write(Collection<?> view, Output out) {
    Sample sample = Objects.requireNonNull(SAMPLES.get(view.getClass()));
    Object owner = owners.of(view, out.known());
    out.writeInt(
        switch (sample.role()) {
          case KEYS -> 0;
          case VALUES -> 1;
          case ENTRIES -> 2;
        });
    out.part(
        owner != null ? owner : copies.computeIfAbsent(view, unused -> copy(view, sample, out)),
        "");
  }

  @Override
  public Object create(Input in) {
    return viewOf(in.ref(Map.class), Role.values()[in.readIndex(3)]);
  }

  @Override
  public boolean hashesContent() {
    return true;
  }

  private Object copy(Collection<?> view, Sample sample, Output out) {
    boolean immutable = isImmutable(sample.map().keySet());
    if (view.iterator().getClass() != sample.iterator() || isImmutable(view) != immutable) {
      throw rangeView();
    }
    Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
    if (view instanceof SortedSet<?> sorted) {
      copy = MapKind.plain(new TreeMap<>(sorted.comparator()));
    } else if (sample.map() instanceof IdentityHashMap && sample.role() != Role.VALUES) {
      copy = new IdentityHashMap<>();
    }
    for (Object element : view) {
      switch (sample.role()) {
        case KEYS -> copy.put(element, null);
        case VALUES -> copy.put(copy.size(), element);
        case ENTRIES ->
            copy.put(((Map.Entry<?, ?>) element).getKey(), ((Map.Entry<?, ?>) element).getValue());
      }
    }
    owners.ignore(copy);
    if (sample.role() == Role.ENTRIES && !out.isSnapshot()) {
      owners.adopt(view, copy);
    }
    return immutable ? Collections.unmodifiableMap(copy) : copy;
  }

  /** Before the first {@code next}, {@code remove} removes nothing, and how it fails tells. */
  private static boolean isImmutable(Collection<?> view) {
    try {
      view.iterator().remove();
      return false;
    } catch (UnsupportedOperationException | IllegalStateException e) {
      return e instanceof UnsupportedOperationException;
    }
  }

  private static Collection<?> viewOf(Map<?, ?> map, Role role) {
    Map<?, ?> plain = map instanceof HashMap ? MapKind.plain(map) : map;
    return switch (role) {
      case KEYS -> plain.keySet();
      case VALUES -> plain.values();
      case ENTRIES -> plain.entrySet();
    };
  }

  private static Map<Class<?>, Sample> samples() {
    Map<Class<?>, Sample> samples = new HashMap<>();
    Map<Role, Integer> two = Map.of(Role.KEYS, 0, Role.VALUES, 1);
    for (Map<?, ?> map :
        List.of(
            two,
            new HashMap<>(two),
            new LinkedHashMap<>(two),
            new TreeMap<>(two),
            new EnumMap<>(two),
            new IdentityHashMap<>(two),
            new ConcurrentHashMap<>(two))) {
      for (Role role : Role.values()) {
        Collection<?> view = viewOf(map, role);
        samples.put(view.getClass(), new Sample(role, view.iterator().getClass(), map));
      }
    }
    return samples;
  }
}
