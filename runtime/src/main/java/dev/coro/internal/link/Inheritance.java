package dev.coro.internal.link;

import dev.coro.internal.loop.Bypass;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a stand-in has to find out by reflection: whose {@code forEach} a collection has, and
 * how to get at the elements as that method does. A class of the JDK reads its own fields, so its
 * stand-in must go round whatever a subclass overrides.
 *
 * <p>What this caches on a class names only that class's supertypes and the JDK, and so keeps no
 * loader alive.
 */
final class Inheritance {
  static final Inheritance OF_ITERABLES =
      new Inheritance(
          Iterable.class,
          Consumer.class,
          Map.of("iterator", Iterator.class, "spliterator", Spliterator.class));
  static final Inheritance OF_MAPS =
      new Inheritance(Map.class, BiConsumer.class, Map.of("entrySet", Set.class));

  private final Class<?> root;
  private final MethodType forEach;

  /** The methods through which a cursor reads, each with its return type. */
  private final Map<String, Class<?>> readers;

  private final ClassValue<Class<?>> declarers =
      new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
          return declarerOf(type, "forEach", forEach);
        }
      };

  /** The JDK's readers, or none if a class overrides none. Absent if they are out of reach. */
  private final ClassValue<Optional<Map<String, MethodHandle>>> bypasses =
      new ClassValue<>() {
        @Override
        protected Optional<Map<String, MethodHandle>> computeValue(Class<?> type) {
          return overridesReader(type) ? readersOfJdk(type) : Optional.of(Map.of());
        }
      };

  private Inheritance(Class<?> root, Class<?> action, Map<String, Class<?>> readers) {
    this.root = root;
    this.forEach = MethodType.methodType(void.class, action);
    this.readers = readers;
  }

  /**
   * Returns the class whose {@code forEach} a call runs, or Object if that cannot be told.
   *
   * @param inSuper that class, if the call is one of {@code super}'s method
   */
  Class<?> declarer(Object receiver, @Nullable Class<?> inSuper) {
    return inSuper != null ? inSuper : declarers.get(receiver.getClass());
  }

  boolean canRead(Object receiver, Class<?> declarer) {
    return declarer.isInterface() || bypasses.get(receiver.getClass()).isPresent();
  }

  /** Returns the elements or entries as a {@code forEach} sees them, if {@link #canRead}. */
  Iterable<?> read(Object receiver, Class<?> declarer) {
    Map<String, MethodHandle> bypass =
        declarer.isInterface() ? Map.of() : bypasses.get(receiver.getClass()).orElseThrow();
    if (root == Map.class) {
      return bypass.isEmpty()
          ? ((Map<?, ?>) receiver).entrySet()
          : (Set<?>) call(bypass, "entrySet", receiver);
    }
    return bypass.isEmpty() ? (Iterable<?>) receiver : new Bypassed(receiver, bypass);
  }

  private boolean overridesReader(Class<?> type) {
    boolean overrides = false;
    for (Map.Entry<String, Class<?>> reader : readers.entrySet()) {
      Class<?> declarer =
          declarerOf(type, reader.getKey(), MethodType.methodType(reader.getValue()));
      overrides |= declarer == Object.class || !isJdk(declarer);
    }
    return overrides;
  }

  /** Returns them as the uppermost class of the program would call them on {@code super}. */
  private Optional<Map<String, MethodHandle>> readersOfJdk(Class<?> type) {
    Class<?> uppermost = type;
    while (!isJdk(uppermost.getSuperclass())) {
      uppermost = uppermost.getSuperclass();
    }
    Lookup lookup = Members.open(uppermost, MethodHandles.lookup());
    if (lookup == null) {
      return Optional.empty();
    }
    Map<String, MethodHandle> found = new HashMap<>();
    try {
      for (Map.Entry<String, Class<?>> reader : readers.entrySet()) {
        MethodType reading = MethodType.methodType(reader.getValue());
        found.put(
            reader.getKey(),
            lookup.findSpecial(uppermost.getSuperclass(), reader.getKey(), reading, uppermost));
      }
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
    return Optional.of(found);
  }

  /** Reflection comes second, as it loads each type that a public method names. */
  private Class<?> declarerOf(Class<?> type, String name, MethodType method) {
    if (!root.isAssignableFrom(type)) {
      return Object.class;
    }
    try {
      Lookup own = MethodHandles.lookup();
      MethodHandleInfo abstracted = own.revealDirect(own.findVirtual(root, name, method));
      MethodHandleInfo selected = Members.select(abstracted, type, own);
      return selected != null
          ? selected.getDeclaringClass()
          : type.getMethod(name, method.parameterArray()).getDeclaringClass();
    } catch (ReflectiveOperationException | LinkageError e) {
      return Object.class;
    }
  }

  private static boolean isJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }

  private static Object call(Map<String, MethodHandle> bypass, String name, Object receiver) {
    try {
      return Objects.requireNonNull(bypass.get(name)).invoke(receiver);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new UndeclaredThrowableException(e);
    }
  }

  /** A collection as it would be without its overrides. */
  @SuppressWarnings("unchecked")
  private record Bypassed(Object receiver, Map<String, MethodHandle> bypass)
      implements Iterable<Object>, Bypass {
    @Override
    public Iterator<Object> iterator() {
      return (Iterator<Object>) call(bypass, "iterator", receiver);
    }

    @Override
    public Spliterator<Object> spliterator() {
      return (Spliterator<Object>) call(bypass, "spliterator", receiver);
    }
  }
}
