package dev.coro.internal.save.jvm;

import dev.coro.internal.save.format.Primitives;
import java.io.ObjectOutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The instance fields of a class and of its superclasses, up to the first that is the JDK's or
 * coro's. They are accessible, and in a fixed order: superclasses first, and by name within each.
 * The arrays are shared, and must not be changed.
 */
public final class Layout {
  private static final ClassValue<Layout> ALL =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return new Layout(type);
        }
      };

  public final Class<?> type;

  /** The nearest superclass that is the JDK's or coro's. */
  public final Class<?> base;

  /** The saved fields of primitive types. */
  public final Field[] primitives;

  /** The descriptor of each of {@link #primitives}. */
  public final char[] primitiveTypes;

  /** The other saved fields. */
  public final Field[] references;

  /** The primitives, and then the references. */
  public final List<Field> saved;

  /** The transient fields that are not saved. */
  public final List<Field> unsaved;

  /** Whether what the class inherits from {@link #base} is nothing, or only a cache. */
  public final boolean hasStatelessBase;

  private Layout(Class<?> type) {
    this.type = type;
    List<Field> fields = new ArrayList<>();
    boolean savesTransients = false;
    Class<?> layer = type;
    while (!Origins.isClosed(layer)) {
      fields.addAll(0, declared(layer, false));
      savesTransients |= hasTransients(type) && writesItself(layer);
      layer = layer.getSuperclass();
    }
    base = layer;
    hasStatelessBase = isStateless(base);
    List<Field> kept = new ArrayList<>();
    unsaved = new ArrayList<>();
    for (Field field : fields) {
      open(field);
      boolean skipped =
          Modifier.isTransient(field.getModifiers()) && (field.isSynthetic() || !savesTransients);
      (skipped ? unsaved : kept).add(field);
    }
    primitives = kept.stream().filter(field -> field.getType().isPrimitive()).toArray(Field[]::new);
    references =
        kept.stream().filter(field -> !field.getType().isPrimitive()).toArray(Field[]::new);
    saved = Stream.concat(Arrays.stream(primitives), Arrays.stream(references)).toList();
    primitiveTypes = new char[primitives.length];
    for (int i = 0; i < primitives.length; i++) {
      primitiveTypes[i] = Primitives.typeOf(primitives[i].getType());
    }
  }

  /** The layout of a class that is not an interface, an array or a primitive. */
  public static Layout of(Class<?> type) {
    return ALL.get(type);
  }

  /** The static fields that {@code statics} saves, by name, and accessible. */
  public static List<Field> statics(Class<?> owner) {
    List<Field> fields = declared(owner, true);
    fields.removeIf(field -> field.isSynthetic() || Modifier.isTransient(field.getModifiers()));
    fields.forEach(Layout::open);
    return fields;
  }

  public static boolean isFinal(Field field) {
    return Modifier.isFinal(field.getModifiers());
  }

  /** Reads a field that is accessible. */
  public static @Nullable Object get(Field field, @Nullable Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Writes a field that is accessible. */
  public static void set(Field field, @Nullable Object owner, @Nullable Object value) {
    try {
      field.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The static or the instance fields that a class declares, by name. */
  static List<Field> declared(Class<?> owner, boolean statics) {
    List<Field> fields = new ArrayList<>(Arrays.asList(owner.getDeclaredFields()));
    fields.removeIf(field -> Modifier.isStatic(field.getModifiers()) != statics);
    fields.sort(Comparator.comparing(Field::getName));
    return fields;
  }

  private static void open(Field field) {
    if (!field.trySetAccessible()) {
      Class<?> owner = field.getDeclaringClass();
      throw new InaccessibleObjectException(
          owner.getName()
              + " is closed to coro. Add \"opens "
              + owner.getPackageName()
              + ";\" to "
              + owner.getModule());
    }
  }

  private static boolean hasTransients(Class<?> type) {
    return !Origins.isClosed(type)
        && (declared(type, false).stream()
                .anyMatch(field -> Modifier.isTransient(field.getModifiers()))
            || hasTransients(type.getSuperclass()));
  }

  private static boolean writesItself(Class<?> layer) {
    for (Method method : layer.getDeclaredMethods()) {
      List<Class<?>> parameters = List.of(method.getParameterTypes());
      if (method.getName().equals("writeObject")
          && parameters.equals(List.of(ObjectOutputStream.class))) {
        return true;
      }
      if (method.getName().equals("writeReplace") && parameters.isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isStateless(Class<?> base) {
    if (base == Object.class || base == AbstractList.class || base == AbstractMap.class) {
      return true;
    }
    return declared(base, false).isEmpty() && isStateless(base.getSuperclass());
  }
}
