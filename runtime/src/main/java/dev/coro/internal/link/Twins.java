package dev.coro.internal.link;

import dev.coro.internal.define.FunctionClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Renaming;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Finds the twin of a method. */
public final class Twins {
  /** How far past our own version to look for a class's, so that the error can name it. */
  private static final int LATER_VERSIONS = 32;

  // These hold only the JDK's objects: on a host's class, ours would keep a bundled runtime alive.

  /**
   * The version of the contract that a class has, 0 if it has none that we know, or -1 if unread.
   */
  private static final ClassValue<AtomicInteger> VERSIONS =
      new ClassValue<>() {
        @Override
        protected AtomicInteger computeValue(Class<?> type) {
          return new AtomicInteger(-1);
        }
      };

  private static final ClassValue<AtomicBoolean> CHECKED_FOR_CHANGES =
      new ClassValue<>() {
        @Override
        protected AtomicBoolean computeValue(Class<?> type) {
          return new AtomicBoolean();
        }
      };

  private static boolean runtimeWoven;

  private Twins() {}

  /** Returns whether a class has been woven, as far as the runtime can look into it. */
  public static boolean isWoven(Class<?> type) {
    if (FunctionClass.isOne(type)) {
      return true;
    }
    Lookup lookup = Members.open(type, MethodHandles.lookup());
    return lookup != null && version(lookup) > 0;
  }

  public static boolean isRuntimeWoven() {
    if (!runtimeWoven) {
      runtimeWoven = isWoven(StandIns.class);
    }
    return runtimeWoven;
  }

  /** Returns the twin of exactly this method, with the receiver as its first parameter. */
  public static @Nullable MethodHandle of(
      Class<?> holder, String name, MethodType type, boolean isStatic) {
    return find(holder, name, type, isStatic, MethodHandles.lookup());
  }

  static @Nullable MethodHandle of(MethodHandleInfo method, Lookup caller) {
    return find(
        method.getDeclaringClass(),
        method.getName(),
        method.getMethodType(),
        Modifier.isStatic(method.getModifiers()),
        caller);
  }

  /** Returns a twin of the host, whose type is given as {@link BootstrapArguments} have it. */
  static MethodHandle own(Lookup host, String name, Object type, boolean isStatic) {
    MethodType twinType = Contract.twinType(Signatures.typeOf(type, host));
    MethodHandle twin = Members.exactly(host, name, twinType, isStatic);
    if (twin == null) {
      throw Renaming.noSuchMethod(name, host.lookupClass());
    }
    return twin;
  }

  static boolean hasMarker(Lookup in, String name) {
    return Members.exactly(in, name, MethodType.methodType(void.class), true) != null;
  }

  private static @Nullable MethodHandle find(
      Class<?> holder, String name, MethodType type, boolean isStatic, Lookup caller) {
    Lookup lookup = Members.open(holder, caller);
    if (lookup == null || !(Mocks.hasAgent() || isRuntimeWoven())) {
      return null; // a twin could not call the waits' twins, while an original's wait says why
    }
    MethodHandle twin = Members.exactly(lookup, name, Contract.twinType(type), isStatic);
    if (twin != null && !FunctionClass.isOne(holder)) {
      admit(lookup);
    }
    return twin;
  }

  /** Checks a class whose twin is about to be used. */
  private static void admit(Lookup woven) {
    Class<?> type = woven.lookupClass();
    if (version(woven) == 0) {
      int later = markedVersion(woven, Contract.VERSION + LATER_VERSIONS, Contract.VERSION + 1);
      Contract.require(later, type);
    }
    if (!Contract.isRuntime(type) && !CHECKED_FOR_CHANGES.get(type).getAndSet(true)) {
      LaterChanges.warnOf(woven);
    }
  }

  private static int version(Lookup in) {
    AtomicInteger known = VERSIONS.get(in.lookupClass());
    if (known.get() < 0) {
      known.set(markedVersion(in, Contract.VERSION, 1));
    }
    return known.get();
  }

  /** Returns the version that a class is marked with, if it is within a range, and else 0. */
  private static int markedVersion(Lookup in, int newest, int oldest) {
    for (int version = newest; version >= oldest; version--) {
      if (hasMarker(in, Contract.MARKER + version)) {
        return version;
      }
    }
    return 0;
  }
}
