package dev.coro.internal.link;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.EntryCursor;
import dev.coro.internal.loop.Walk;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Links the calls that may have a method of {@link StandIns}. {@link Walk} says which {@code
 * forEach} has one. That is asked at each call, so nothing of ours is cached on a JDK's class.
 */
public final class StandInTable {
  private static final MethodType EACH = MethodType.methodType(void.class, Consumer.class);
  private static final MethodType EACH_ENTRY = MethodType.methodType(void.class, BiConsumer.class);

  /** Whether the callbacks of a class can wait. */
  private static final ClassValue<Boolean> WOVEN =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> callback) {
          boolean woven = FunctionObject.class.isAssignableFrom(callback);
          for (Class<?> type = callback; type != null && !woven; type = type.getSuperclass()) {
            woven = Twins.isWoven(type);
            for (Class<?> implemented : type.getInterfaces()) {
              woven = woven || get(implemented);
            }
          }
          return woven;
        }
      };

  private StandInTable() {}

  /** Returns whether a twin's call of the method that a class declares can go to a stand-in. */
  public static boolean mayHaveStandIn(Class<?> declarer, String name, MethodType type) {
    return isIfPresent(declarer, name) || (isForEach(name, type) && Walk.of(declarer) != null);
  }

  /**
   * Returns what to call on a receiver whose method has no twin.
   *
   * @param original the call as it was, with the type of its twin, which the result has too
   * @param special whether the call is one of {@code super}'s method
   */
  static MethodHandle orOriginal(MethodHandle original, MethodHandleInfo method, boolean special) {
    String name = method.getName();
    MethodType type = method.getMethodType();
    MethodHandle standIn = null;
    if (isIfPresent(method.getDeclaringClass(), name)) {
      standIn = Twins.of(StandIns.class, name, type.insertParameterTypes(0, Optional.class), true);
    } else if (isForEach(name, type)) {
      standIn = forEach(original, type, special ? method.getDeclaringClass() : null);
    }
    return standIn == null ? original : standIn.asType(original.type());
  }

  private static boolean isIfPresent(Class<?> declarer, String name) {
    return declarer == Optional.class
        && (name.equals("ifPresent") || name.equals("ifPresentOrElse"));
  }

  private static boolean isForEach(String name, MethodType type) {
    return name.equals("forEach") && (type.equals(EACH) || type.equals(EACH_ENTRY));
  }

  // applies(receiver, action) ? each(open(receiver), action) : receiver.forEach(action)
  private static @Nullable MethodHandle forEach(
      MethodHandle original, MethodType type, @Nullable Class<?> inSuper) {
    boolean ofMap = type.equals(EACH_ENTRY);
    Class<?> cursor = ofMap ? EntryCursor.class : Cursor.class;
    MethodHandle loop =
        Twins.of(
            StandIns.class,
            ofMap ? "eachEntry" : "each",
            type.insertParameterTypes(0, cursor),
            true);
    if (loop == null) {
      return null;
    }
    Inheritance inheritance = ofMap ? Inheritance.OF_MAPS : Inheritance.OF_ITERABLES;
    MethodType opening =
        MethodType.methodType(cursor, Inheritance.class, Class.class, Object.class);
    MethodType testing = opening.changeReturnType(boolean.class).appendParameterTypes(Object.class);
    MethodHandle open = Calls.own(StandInTable.class, ofMap ? "openMap" : "open", opening);
    MethodHandle applies = Calls.own(StandInTable.class, "applies", testing);
    open = MethodHandles.insertArguments(open, 0, inheritance, inSuper);
    applies = MethodHandles.insertArguments(applies, 0, inheritance, inSuper);
    MethodType call = type.insertParameterTypes(0, original.type().parameterType(0));
    return MethodHandles.guardWithTest(
        applies.asType(call.changeReturnType(boolean.class)),
        MethodHandles.filterArguments(loop, 0, open).asType(original.type()),
        original);
  }

  /** An action that cannot wait, or a null one, gets the real method. */
  static boolean applies(
      Inheritance inheritance,
      @Nullable Class<?> inSuper,
      Object receiver,
      @Nullable Object action) {
    if (action == null || !WOVEN.get(action.getClass())) {
      return false;
    }
    Class<?> declarer = inheritance.declarer(receiver, inSuper);
    return Walk.of(declarer) != null && inheritance.canRead(receiver, declarer);
  }

  static Cursor open(Inheritance inheritance, @Nullable Class<?> inSuper, Object receiver) {
    Class<?> declarer = inheritance.declarer(receiver, inSuper);
    return Objects.requireNonNull(Walk.of(declarer)).over(inheritance.read(receiver, declarer));
  }

  static EntryCursor openMap(Inheritance inheritance, @Nullable Class<?> inSuper, Object receiver) {
    Class<?> declarer = inheritance.declarer(receiver, inSuper);
    return Objects.requireNonNull(Walk.of(declarer))
        .overEntries((Map<?, ?>) receiver, inheritance.read(receiver, declarer));
  }
}
