package dev.coro.internal.save.settings;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.Origins;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The classes that a file may name: as a Class object, as an array's elements, or to be made. */
public final class Nameable {
  private static final Set<String> JDK_PACKAGES =
      Set.of(
          "java.lang",
          "java.io",
          "java.math",
          "java.time",
          "java.time.temporal",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.function");

  private static final Set<String> API = Set.of("dev.coro", "dev.coro.save");

  private static final Set<Class<?>> JDK_CLASSES =
      Set.of(
          Object.class,
          Class.class,
          Number.class,
          Enum.class,
          Record.class,
          Void.class,
          StringBuilder.class,
          BigInteger.class,
          BigDecimal.class,
          UUID.class,
          Duration.class,
          Instant.class,
          Optional.class,
          OptionalInt.class,
          OptionalLong.class,
          OptionalDouble.class,
          AtomicInteger.class,
          AtomicLong.class,
          AtomicBoolean.class,
          AtomicReference.class,
          BitSet.class,
          Random.class,
          ArrayList.class,
          LinkedList.class,
          ArrayDeque.class,
          PriorityQueue.class,
          HashMap.class,
          HashSet.class,
          LinkedHashMap.class,
          LinkedHashSet.class,
          TreeMap.class,
          TreeSet.class,
          EnumMap.class,
          EnumSet.class,
          IdentityHashMap.class,
          ConcurrentHashMap.class,
          CopyOnWriteArrayList.class,
          java.util.concurrent.CompletableFuture.class,
          StackTraceElement.class,
          AbstractMap.SimpleEntry.class,
          AbstractMap.SimpleImmutableEntry.class);

  private static final List<Class<?>> PRIMITIVES =
      List.of(
          boolean.class,
          byte.class,
          char.class,
          short.class,
          int.class,
          long.class,
          float.class,
          double.class,
          void.class);

  private Nameable() {}

  public static boolean test(Class<?> type, Settings settings) {
    Class<?> element = element(type);
    if (element.isHidden()) {
      return false;
    }
    return isStandard(element)
        || settings.allowed().allows(element)
        || settings.mentioned(element.getName()) == element;
  }

  /** The class of this name if it is a primitive, a built-in type or of coro's API; else null. */
  public static @Nullable Class<?> standard(String name) {
    for (Class<?> primitive : PRIMITIVES) {
      if (primitive.getName().equals(name)) {
        return primitive;
      }
    }
    String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    if (!JDK_PACKAGES.contains(packageName) && !API.contains(packageName)) {
      return null;
    }
    try {
      Class<?> type = Class.forName(name, false, Nameable.class.getClassLoader());
      return isStandard(type) ? type : null;
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  /** Whether this is an exception of the JDK's or coro's that adds no state to Throwable's. */
  public static boolean isPlainException(Class<?> type) {
    if (!Throwable.class.isAssignableFrom(type) || !isPublished(type)) {
      return false;
    }
    for (Class<?> layer = type; layer != Throwable.class; layer = layer.getSuperclass()) {
      for (Field field : layer.getDeclaredFields()) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** The class itself, or that of an array's innermost elements. */
  public static Class<?> element(Class<?> type) {
    return type.isArray() ? element(type.getComponentType()) : type;
  }

  private static boolean isStandard(Class<?> type) {
    if (type.isPrimitive() || Primitives.isValue(type) || JDK_CLASSES.contains(type)) {
      return true;
    }
    return isPublished(type)
        && (type.isInterface() || type.isEnum() || Origins.isCoro(type) || isPlainException(type));
  }

  private static boolean isPublished(Class<?> type) {
    String packageName = type.getPackageName();
    return Modifier.isPublic(type.getModifiers())
        && (JDK_PACKAGES.contains(packageName)
            || (API.contains(packageName) && Origins.isCoro(type)));
  }
}
