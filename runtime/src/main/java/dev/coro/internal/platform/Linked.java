package dev.coro.internal.platform;

import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * The interfaces that the linker adds to a program's classes, to answer what the runtime otherwise
 * finds out by reflection.
 *
 * <p>A subclass that was not linked inherits these methods, and may override what they speak of. So
 * where that matters, a method gives its answer through {@link #ifExactly}.
 */
public final class Linked {
  /** A class with a twin that a virtual call may run. */
  public interface Receiver {
    /**
     * Returns the number by which such calls know the class, or 0. It is asked about {@code self},
     * since a generated subclass may pass the question on to the object that it wraps.
     */
    int coro$number(Object self);
  }

  /** A class of behaviours. */
  public interface Callbacks {
    /** Returns the bit of each callback that the class does not override, or 0. */
    int coro$inherited(Object self);
  }

  /** A collection or map that inherits the JDK's {@code forEach}. */
  public interface Elements {
    /** Returns the type that declares that method, or null. */
    @Nullable Class<?> coro$declarer(Object self);
  }

  /** The uppermost class of the program below one of the JDK's collections or maps. */
  public interface Overriding {
    /** Calls {@code super.iterator()}, or for a map {@code super.entrySet()}. */
    Object coro$elements();

    /** Calls {@code super.spliterator()}. A map returns null. */
    Object coro$spliterator();
  }

  /** A view of one of libGDX's maps. */
  public interface Pooled {
    /** Takes it out of its map's pool, if it is there. */
    void coro$withdraw();
  }

  private Linked() {}

  public static int ifExactly(Object self, Class<?> linked, int answer) {
    return self.getClass() == linked ? answer : 0;
  }

  public static @Nullable Class<?> ifExactly(Object self, Class<?> linked, Class<?> answer) {
    return self.getClass() == linked ? answer : null;
  }

  public static int numberOf(@Nullable Object receiver) {
    return receiver instanceof Receiver known && !isProxy(known) ? known.coro$number(known) : 0;
  }

  /** A proxy of all of an object's interfaces has these too, but its handler does not know them. */
  public static boolean isProxy(Object object) {
    return !Platform.isTeaVm() && object instanceof Proxy;
  }
}
