package dev.coro.internal.linked;

import dev.coro.internal.loop.Bypass;
import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.EntryCursor;
import dev.coro.internal.loop.Walk;
import dev.coro.internal.platform.Linked;
import dev.coro.internal.platform.Platform;
import java.util.Iterator;
import java.util.Map;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens the cursor for the stand-in of a linked call of {@code forEach}. Each method returns null
 * if the call is to go to the real method, as it does with an action that cannot wait.
 *
 * <p>{@code inSuper} is the type that declares the method, if the call is one of {@code super}'s.
 */
public final class ForEachCalls {
  /** A collection as it would be without its overrides. */
  @SuppressWarnings("unchecked")
  private record Bypassed(Linked.Overriding receiver) implements Iterable<Object>, Bypass {
    @Override
    public Iterator<Object> iterator() {
      return (Iterator<Object>) receiver.coro$elements();
    }

    @Override
    public Spliterator<Object> spliterator() {
      return (Spliterator<Object>) receiver.coro$spliterator();
    }
  }

  private ForEachCalls() {}

  public static @Nullable Cursor open(
      @Nullable Object receiver, @Nullable Object action, @Nullable Class<?> inSuper) {
    if (!(receiver instanceof Iterable<?> elements) || Linked.numberOf(action) == 0) {
      return null;
    }
    Class<?> declarer = inSuper != null ? inSuper : declarer(receiver, false);
    Walk walk = Walk.of(declarer);
    if (walk != null && isReadAsItIs(receiver, declarer)) {
      return walk.over(elements);
    }
    return walk != null && receiver instanceof Linked.Overriding subclass
        ? walk.over(new Bypassed(subclass))
        : null;
  }

  public static @Nullable EntryCursor openMap(
      @Nullable Object receiver, @Nullable Object action, @Nullable Class<?> inSuper) {
    if (!(receiver instanceof Map<?, ?> map) || Linked.numberOf(action) == 0) {
      return null;
    }
    Class<?> declarer = inSuper != null ? inSuper : declarer(receiver, true);
    Walk walk = Walk.of(declarer);
    if (walk != null && isReadAsItIs(receiver, declarer)) {
      return walk.overEntries(map, map.entrySet());
    }
    return walk != null && receiver instanceof Linked.Overriding subclass
        ? walk.overEntries(map, (Iterable<?>) subclass.coro$elements())
        : null;
  }

  /** A class of the JDK reads its own fields, whatever a subclass overrides. */
  private static boolean isReadAsItIs(Object receiver, Class<?> declarer) {
    return declarer.isInterface() || isJdk(receiver.getClass());
  }

  /** Returns the type whose method the receiver has, or Object if that cannot be told. */
  private static Class<?> declarer(Object receiver, boolean ofMap) {
    Class<?> type = receiver.getClass();
    Class<?> known =
        receiver instanceof Linked.Elements linked && !Linked.isProxy(linked)
            ? linked.coro$declarer(linked)
            : null;
    if (known != null) {
      return known;
    }
    if (Walk.of(type) != null) {
      return type;
    }
    if (Platform.isTeaVm()) {
      // No collection of TeaVM's has a lock that its iterator would leave out.
      return !isJdk(type) ? Object.class : ofMap ? Map.class : Iterable.class;
    }
    try {
      return type.getMethod("forEach", ofMap ? BiConsumer.class : Consumer.class)
          .getDeclaringClass();
    } catch (NoSuchMethodException | LinkageError e) {
      return Object.class;
    }
  }

  private static boolean isJdk(Class<?> type) {
    return type.getName().startsWith("java.");
  }
}
