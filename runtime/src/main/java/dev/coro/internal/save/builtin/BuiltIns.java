package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.settings.Nameable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** The kinds of the JDK's types, for one save, load or snapshot. */
public final class BuiltIns implements Extension {
  private static final Catalog CATALOG = new Catalog();
  private static final Kind<?> ARRAY = new ArrayKind();
  private static final Kind<?> ENUM = new EnumKind();
  private static final Kind<?> EXCEPTION = new ExceptionKind();

  static {
    ValueKinds.addTo(CATALOG);
    MutableKinds.addTo(CATALOG);
    CollectionKind.addTo(CATALOG);
    MapKind.addTo(CATALOG);
    ImmutableKinds.addTo(CATALOG);
    WrapperKinds.addTo(CATALOG);
    ComparatorKinds.addTo(CATALOG);
    List.of(ARRAY, ENUM, EXCEPTION).forEach(CATALOG::add);
  }

  private final Owners owners = new Owners();
  private final Kind<?> view = new ViewKind(owners);
  private final Kind<?> entry = new EntryKind(owners);

  @Override
  public @Nullable Kind<?> kindOf(Class<?> type) {
    Kind<?> kind = CATALOG.of(type);
    if (kind != null) {
      return kind;
    }
    if (type.isArray()) {
      return ARRAY;
    }
    if (Enum.class.isAssignableFrom(type)) {
      return ENUM;
    }
    if (Nameable.isPlainException(type)) {
      return EXCEPTION;
    }
    if (EntryKind.claims(type)) {
      return entry;
    }
    return Origins.isJdk(type) && ViewKind.claims(type) ? view : null;
  }

  @Override
  public @Nullable Kind<?> kindOfBase(Class<?> superclass) {
    if (Nameable.isPlainException(superclass)) {
      return EXCEPTION;
    }
    boolean extensible =
        List.of(Random.class, ArrayList.class, HashMap.class, LinkedHashMap.class)
            .contains(superclass);
    return extensible ? CATALOG.of(superclass) : null;
  }

  @Override
  public @Nullable Kind<?> kindNamed(String name) {
    if (name.equals(view.name())) {
      return view;
    }
    return name.equals(entry.name()) ? entry : CATALOG.named(name);
  }

  @Override
  public boolean walkAgain(List<Object> known) {
    return owners.foundLate(known);
  }
}
