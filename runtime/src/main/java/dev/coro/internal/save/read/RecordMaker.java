package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes records through their canonical constructor, and checks that it kept what it was given. */
final class RecordMaker {
  private final List<Field> components = new ArrayList<>();
  private final Constructor<?> constructor;

  RecordMaker(Layout layout) {
    for (RecordComponent component : layout.type.getRecordComponents()) {
      layout.saved.stream()
          .filter(field -> field.getName().equals(component.getName()))
          .forEach(components::add);
    }
    try {
      constructor =
          layout.type.getDeclaredConstructor(
              components.stream().map(Field::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(e);
    }
    constructor.setAccessible(true);
  }

  @Nullable Object[] newArguments() {
    return new Object[components.size()];
  }

  int indexOf(Field component) {
    return components.indexOf(component);
  }

  Object make(@Nullable Object[] arguments) {
    return Instances.make(constructor, arguments);
  }

  /**
   * Whether a primitive component holds the value that it was given, which may have been widened.
   */
  static boolean isSame(Object kept, @Nullable Object given) {
    if (given == null || kept.getClass() == given.getClass()) {
      return kept.equals(given);
    }
    Object widened =
        Array.newInstance(MethodType.methodType(kept.getClass()).unwrap().returnType(), 1);
    Array.set(widened, 0, given);
    return kept.equals(Array.get(widened, 0));
  }

  /** Whether a copy that a constructor made of a component has the same content. */
  static boolean isCopy(@Nullable Object copy, Object given) {
    if (copy == null || Objects.deepEquals(copy, given)) {
      return copy != null;
    }
    if (copy instanceof Collection<?> one && given instanceof Collection<?> other) {
      return Arrays.equals(one.toArray(), other.toArray());
    }
    if (copy.getClass() != given.getClass()
        || Origins.isClosed(given.getClass())
        || given.getClass().isArray()
        || given instanceof Enum<?>) {
      return false;
    }
    return Layout.of(given.getClass()).saved.stream()
        .allMatch(field -> Objects.deepEquals(Layout.get(field, copy), Layout.get(field, given)));
  }

  static Refusal changed(Field component, String how) {
    return Refusal.incompatible(
        "the constructor of the record "
            + component.getDeclaringClass().getName()
            + " "
            + how
            + " its component "
            + component.getName()
            + ". Let it keep a value that it has made before as it is, or use a class");
  }
}
