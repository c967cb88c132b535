package dev.coro.internal.save.jvm;

import dev.coro.internal.save.format.Primitives;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds constants: the objects in static final fields. It never initializes a class, as that would
 * run the game's code, and a class that is not initialized has no constants yet.
 */
public final class Holders {
  /** Unsafe could tell until JDK 22, from which a VarHandle does. */
  private static final @Nullable MethodHandle SHOULD_BE_INITIALIZED =
      Runtime.version().feature() < 22
          ? Unsupported.unsafe("shouldBeInitialized", boolean.class, Class.class)
          : null;

  private static final ClassValue<Holder> HOLDERS =
      new ClassValue<>() {
        @Override
        protected Holder computeValue(Class<?> type) {
          return new Holder(type);
        }
      };

  private static final ClassValue<List<Class<?>>> NESTS =
      new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> host) {
          try {
            return Arrays.stream(host.getNestMembers())
                .filter(member -> !HOLDERS.get(member).fields.isEmpty())
                .toList();
          } catch (LinkageError e) {
            return List.of(host);
          }
        }
      };

  private Holders() {}

  /** The classes in a package or class that may hold constants, as far as the loader has files. */
  public static List<Class<?>> in(ClassLoader loader, String packageOrClass) {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : ClassScan.holdersIn(loader, packageOrClass)) {
      try {
        classes.add(Class.forName(name, false, loader));
      } catch (ClassNotFoundException | LinkageError e) {
        // A class that cannot be loaded holds nothing.
      }
    }
    return classes;
  }

  /** The classes of the same source class that may hold constants. This needs no files. */
  public static List<Class<?>> around(Class<?> type) {
    return NESTS.get(type.getNestHost());
  }

  /** The constants of a class, by field, in the order of their names. */
  public static Map<Field, Object> constantsOf(Class<?> owner) {
    return HOLDERS.get(owner).constants();
  }

  private static final class Holder {
    private final List<Field> fields = new ArrayList<>();
    private volatile @Nullable Map<Field, Object> constants;

    Holder(Class<?> type) {
      try {
        for (Field field : Layout.declared(type, true)) {
          boolean holdsObject =
              !field.getType().isPrimitive()
                  && !Primitives.isValue(field.getType())
                  && !field.isEnumConstant();
          if (holdsObject
              && Layout.isFinal(field)
              && !field.isSynthetic()
              && field.trySetAccessible()) {
            fields.add(field);
          }
        }
      } catch (LinkageError e) {
        // The type of a field is missing, as with a library's optional dependency.
      }
    }

    Map<Field, Object> constants() {
      Map<Field, Object> found = constants;
      if (found != null) {
        return found;
      }
      if (fields.isEmpty() || !isInitialized(fields.get(0))) {
        return Map.of();
      }
      found = new LinkedHashMap<>();
      for (Field field : fields) {
        Object value = Layout.get(field, null);
        if (value != null && !Primitives.isValue(value.getClass())) {
          found.put(field, value);
        }
      }
      constants = found;
      return found;
    }
  }

  private static boolean isInitialized(Field field) {
    Class<?> owner = field.getDeclaringClass();
    try {
      if (SHOULD_BE_INITIALIZED != null) {
        return !(boolean) SHOULD_BE_INITIALIZED.invokeExact(owner);
      }
      Holders.class.getModule().addReads(owner.getModule());
      Object handle =
          MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).unreflectVarHandle(field);
      return !handle.getClass().getSimpleName().equals("LazyInitializingVarHandle");
    } catch (IllegalAccessException | LinkageError e) {
      return false;
    } catch (Throwable e) {
      throw Unsupported.unchecked(e);
    }
  }
}
