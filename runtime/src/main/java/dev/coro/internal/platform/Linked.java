package dev.coro.internal.platform;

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
    /** Returns the number by which such calls know the class, or 0. */
    int coro$number();
  }

  /** A class of behaviours. */
  public interface Callbacks {
    /** Returns the bit of each callback that the class does not override, or 0. */
    int coro$inherited();
  }

  /** A collection or map that inherits the JDK's {@code forEach}. */
  public interface Elements {
    /** Returns the type that declares that method, or null. */
    @Nullable Class<?> coro$declarer();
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
    return receiver instanceof Receiver known ? known.coro$number() : 0;
  }
}
