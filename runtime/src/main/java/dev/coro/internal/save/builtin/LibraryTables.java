package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.IdentityHashes;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * The hash tables of allowed classes, which are saved field by field. That leaves a key whose hash
 * is its identity in the wrong slot. libGDX's tables are rehashed, and any other is refused.
 */
public final class LibraryTables {
  private static final String GDX = "com.badlogic.gdx.utils.";
  private static final List<String> GDX_TABLES =
      List.of("ObjectMap", "ObjectSet", "ObjectIntMap", "ObjectFloatMap", "ObjectLongMap");
  private static final Kind<Object> REHASHED = new Rehashed();
  private static final Kind<Object> CHECKED = new Checked();

  private LibraryTables() {}

  /** The kind that goes with the fields of this class, or null. */
  public static @Nullable Kind<Object> kindOf(Class<?> type) {
    if (gdxTable(type) != null) {
      return REHASHED;
    }
    boolean hashed =
        (Map.class.isAssignableFrom(type) || Set.class.isAssignableFrom(type))
            && !SortedMap.class.isAssignableFrom(type)
            && !SortedSet.class.isAssignableFrom(type);
    return hashed || isGdxLoop(type) ? CHECKED : null;
  }

  /**
   * Whether a kind of this name adds nothing to the fields, so that a class may gain or lose it.
   */
  public static boolean addsNothing(String kind) {
    return kind.isEmpty() || kind.equals(CHECKED.name());
  }

  private static boolean isGdxLoop(Class<?> type) {
    return Iterator.class.isAssignableFrom(type) && gdxTable(type.getEnclosingClass()) != null;
  }

  private static @Nullable Class<?> gdxTable(@Nullable Class<?> type) {
    for (Class<?> layer = type; layer != null; layer = layer.getSuperclass()) {
      if (layer.getName().startsWith(GDX)
          && GDX_TABLES.contains(layer.getName().substring(GDX.length()))) {
        return layer;
      }
    }
    return null;
  }

  private static @Nullable Object field(Object owner, String name) {
    for (Field field : Layout.of(owner.getClass()).saved) {
      if (field.getName().equals(name)) {
        return Layout.get(field, owner);
      }
    }
    return null;
  }

  private static @Nullable Object[] keyTable(Object table) {
    return (Object[]) Objects.requireNonNull(field(table, "keyTable"), "keyTable");
  }

  private abstract static class WithFields extends Kind<Object> {
    WithFields(String name) {
      super(name);
    }

    @Override
    public Object create(Input in) {
      return Instances.blank(Objects.requireNonNull(in.subclass()));
    }
  }

  private static final class Checked extends WithFields {
    Checked() {
      super("checked");
    }

    @Override
    public void write(Object object, Output out) {
      if (isGdxLoop(object.getClass())) {
        checkLoop(object);
        return;
      }
      Set<?> keys = object instanceof Map<?, ?> map ? map.keySet() : (Set<?>) object;
      for (Object key : keys) {
        if (IdentityHashes.isIn(key)) {
          throw Refusal.unsavable(
              object.getClass().getName()
                  + " has a key whose hash is its identity, a "
                  + key.getClass().getName()
                  + ", and would not find it after a load. Convert the table with adapt(...), or use a HashMap or a HashSet");
        }
      }
    }

    private static void checkLoop(Object iterator) {
      Object map = field(iterator, "map");
      Object table = map != null ? map : field(iterator, "set");
      if (table == null
          || iterator.getClass().getName().startsWith(GDX + "Ordered")
          || Objects.equals(field(iterator, "valid"), false)) {
        return;
      }
      boolean byIdentity = table.getClass().getName().equals(GDX + "IdentityMap");
      if (Arrays.stream(keyTable(table))
          .anyMatch(key -> key != null && (byIdentity || IdentityHashes.isIn(key)))) {
        throw Refusal.unsavable(
            "a loop over a "
                + table.getClass().getName()
                + " cannot go on after a load, as its keys are hashed by identity. Use an OrderedMap or an OrderedSet, or loop over a copy");
      }
    }
  }

  private static final class Rehashed extends WithFields {
    Rehashed() {
      super("rehashed");
    }

    @Override
    public void write(Object table, Output out) {}

    @Override
    public void fill(Object table, Input in) {
      if (!isSettled(table, in)) {
        in.loading().charge(16L * keyTable(table).length);
        call(method(table, "resize", int.class), table, keyTable(table).length);
      }
    }

    @Override
    public boolean isSettled(Object table, Input in) {
      @Nullable Object[] keys = keyTable(table);
      boolean hasRoom =
          Arrays.stream(keys).anyMatch(Objects::isNull); // Or a search would never end.
      if (!hasRoom
          || Integer.bitCount(keys.length) != 1
          || !Objects.equals(field(table, "mask"), keys.length - 1)) {
        throw Refusal.corrupt("a " + table.getClass().getName() + " has no valid table");
      }
      Method locate = method(table, "locateKey", Object.class);
      int run = 0;
      for (int slot = 0; slot < keys.length; slot++) {
        run = keys[slot] == null ? 0 : run + 1;
        in.loading().chargeHashing(run);
        if (keys[slot] != null && !Objects.equals(call(locate, table, keys[slot]), slot)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public Stage stage() {
      return Stage.KEYED;
    }

    @Override
    public boolean isMutable() {
      return true;
    }

    private static Method method(Object table, String name, Class<?> parameter) {
      try {
        Method method =
            Objects.requireNonNull(gdxTable(table.getClass())).getDeclaredMethod(name, parameter);
        method.setAccessible(true);
        return method;
      } catch (NoSuchMethodException e) {
        throw Refusal.incompatible(
            "this version of libGDX has no "
                + e.getMessage()
                + ". Convert the table with adapt(...)");
      }
    }

    private static @Nullable Object call(Method method, Object table, @Nullable Object argument) {
      try {
        return method.invoke(table, argument);
      } catch (ReflectiveOperationException e) {
        throw Refusal.of(e, Refusal.Reason.INCOMPATIBLE);
      }
    }
  }
}
