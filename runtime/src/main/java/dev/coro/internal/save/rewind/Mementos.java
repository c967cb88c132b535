package dev.coro.internal.save.rewind;

import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The states of several objects, which are put back stage by stage. */
public final class Mementos {
  private final List<Memento> plain = new ArrayList<>();
  private final List<Memento> keyed = new ArrayList<>();
  private final List<Memento> late = new ArrayList<>();

  /** Remembers what a kind keeps of an object. */
  public void add(Kind<Object> kind, Object object) {
    Memento memento = kind.remember(object);
    if (memento != null) {
      switch (kind.stage()) {
        case PLAIN -> plain.add(memento);
        case KEYED -> keyed.add(memento);
        case LATE -> late.add(memento);
      }
    }
  }

  void add(Memento memento) {
    plain.add(memento);
  }

  /** Remembers one field, which is static if there is no owner. */
  public void add(Field field, @Nullable Object owner) {
    Object value = Layout.get(field, owner);
    plain.add(current -> Layout.set(field, owner, current.apply(value)));
  }

  public void restore(UnaryOperator<@Nullable Object> current) {
    plain.forEach(memento -> memento.restore(current));
    // An object is mostly reached after its holders, and a key must be whole before its table.
    for (int i = keyed.size() - 1; i >= 0; i--) {
      try {
        keyed.get(i).restore(current);
      } catch (RuntimeException early) {
        // Its keys read a table that is still to come, so it is filled as it settles.
      }
    }
    for (int i = keyed.size() - 1; i >= 0; i--) {
      keyed.get(i).settle(current);
    }
    late.forEach(memento -> memento.restore(current));
  }
}
