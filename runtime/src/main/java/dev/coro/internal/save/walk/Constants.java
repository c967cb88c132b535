package dev.coro.internal.save.walk;

import dev.coro.internal.save.jvm.Holders;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.settings.Nameable;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The constants that one save or snapshot knows of. An object in several fields goes by the first
 * in alphabetical order, and a class listed in {@code statics} comes before any other.
 */
final class Constants {
  private final Settings settings;
  private final Set<Class<?>> searched = new HashSet<>();
  private final IdentityHashMap<Object, Field> fields = new IdentityHashMap<>();
  private final List<Object> objects = new ArrayList<>();

  Constants(Settings settings) {
    this.settings = settings;
    for (Class<?> owner : settings.statics()) {
      Layout.statics(owner).forEach(field -> Layout.get(field, null)); // Initializes the class.
      search(owner);
    }
    for (String entry : settings.allowed().entries()) {
      Holders.in(settings.loader(), entry).forEach(this::searchIfAllowed);
    }
  }

  @Nullable Field fieldOf(Object object) {
    return fields.isEmpty() ? null : fields.get(object);
  }

  /** All of them, in the order they were found. */
  List<Object> objects() {
    return objects;
  }

  boolean isListed(Field field) {
    return settings.statics().contains(field.getDeclaringClass());
  }

  /** Searches the classes written with this one, which a loader that has no files did not show. */
  void searchAround(Class<?> type) {
    Holders.around(type).forEach(this::searchIfAllowed);
  }

  private void searchIfAllowed(Class<?> owner) {
    if (!searched.contains(owner) && settings.allowed().allows(owner)) {
      search(owner);
    }
  }

  private void search(Class<?> owner) {
    searched.add(owner);
    Holders.constantsOf(owner)
        .forEach(
            (field, value) -> {
              if (value instanceof Enum<?> constant
                  && Nameable.test(constant.getDeclaringClass(), settings)) {
                return;
              }
              Field other = fields.get(value);
              if (other == null) {
                objects.add(value);
              }
              if (other == null || comesFirst(field, other)) {
                fields.put(value, field);
              }
            });
  }

  private boolean comesFirst(Field field, Field other) {
    if (isListed(field) != isListed(other)) {
      return isListed(field);
    }
    return field.getDeclaringClass().getName().compareTo(other.getDeclaringClass().getName()) < 0;
  }
}
