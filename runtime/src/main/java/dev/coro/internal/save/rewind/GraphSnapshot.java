package dev.coro.internal.save.rewind;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.walk.Silent;
import dev.coro.internal.save.walk.Treatment;
import dev.coro.internal.save.walk.Walk;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The state of every object that some roots reached, which can be put back in place any number of
 * times. The fields of ordinary objects lie in flat arrays. No final field is ever written.
 */
public final class GraphSnapshot {
  private final List<Object> objects = new ArrayList<>();
  private final List<Layout> layouts = new ArrayList<>();
  private final List<@Nullable Object> references = new ArrayList<>();
  private long[] primitives = new long[64];
  private int primitiveCount;
  private final Mementos mementos = new Mementos();
  private final IdentityHashMap<Object, Object> standIns = new IdentityHashMap<>();

  private GraphSnapshot() {}

  public static GraphSnapshot take(
      Settings settings, Extension extension, Map<String, ? extends @Nullable Object> roots) {
    return Taker.take(settings, extension, roots);
  }

  /** Puts back the fields, then the objects of kinds by their stages. */
  public void restore() {
    UnaryOperator<@Nullable Object> current =
        standIns.isEmpty() ? value -> value : value -> standIns.getOrDefault(value, value);
    try {
      restoreFields(current);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
    mementos.restore(current);
  }

  private void restoreFields(UnaryOperator<@Nullable Object> current)
      throws IllegalAccessException {
    int primitive = 0;
    int reference = 0;
    for (int i = 0; i < objects.size(); i++) {
      Object object = objects.get(i);
      Layout layout = layouts.get(i);
      for (int f = 0; f < layout.primitives.length; f++) {
        if (!Layout.isFinal(layout.primitives[f])) {
          Primitives.set(
              layout.primitives[f], layout.primitiveTypes[f], object, primitives[primitive++]);
        }
      }
      for (Field field : layout.references) {
        if (!Layout.isFinal(field)) {
          field.set(object, current.apply(references.get(reference++)));
        }
      }
    }
  }

  private void addPrimitive(long bits) {
    if (primitiveCount == primitives.length) {
      primitives = Arrays.copyOf(primitives, 2 * primitiveCount);
    }
    primitives[primitiveCount++] = bits;
  }

  /** The walk that fills a snapshot, which does not keep it. */
  private static final class Taker extends Walk implements Silent {
    private final GraphSnapshot snapshot = new GraphSnapshot();
    private @Nullable Object visited;

    private Taker(Start start) {
      super(start);
    }

    static GraphSnapshot take(
        Settings settings, Extension extension, Map<String, ? extends @Nullable Object> roots) {
      Taker taker = complete(settings, extension, true, roots, Taker::new);
      for (Field field : taker.statics) {
        if (!Layout.isFinal(field)) {
          taker.snapshot.mementos.add(field, null);
        }
      }
      return taker.snapshot;
    }

    @Override
    protected void visit(Object object, Treatment treatment) throws IllegalAccessException {
      Layout layout = treatment.layout();
      if (layout != null) {
        visitFields(object, layout);
      }
      Kind<Object> kind = treatment.kind();
      if (kind != null) {
        visited = object;
        kind.write(object, this);
        snapshot.mementos.add(kind, object);
      }
    }

    private void visitFields(Object object, Layout layout) throws IllegalAccessException {
      snapshot.objects.add(object);
      snapshot.layouts.add(layout);
      for (int f = 0; f < layout.primitives.length; f++) {
        if (!Layout.isFinal(layout.primitives[f])) {
          snapshot.addPrimitive(
              Primitives.get(layout.primitives[f], layout.primitiveTypes[f], object));
        }
      }
      for (Field field : layout.references) {
        Object value = field.get(object);
        if (!Layout.isFinal(field)) {
          snapshot.references.add(value);
        }
        follow(value);
      }
    }

    @Override
    protected void onValue(@Nullable Object value) {}

    @Override
    protected void onObject(int number, @Nullable Treatment first) {}

    @Override
    public void writeClass(Class<?> type) {
      checkNameable(type);
    }

    @Override
    public void part(@Nullable Object value, String label, @Nullable Object detail) {
      follow(value);
    }

    @Override
    public void keep(Memento memento) {
      snapshot.mementos.add(memento);
    }

    @Override
    public boolean isSnapshot() {
      return true;
    }

    @Override
    public void restoreAs(Object standIn) {
      snapshot.standIns.put(visited, standIn);
    }
  }
}
