package dev.coro.internal.link;

import dev.coro.internal.frame.ClassLifetimes;
import dev.coro.internal.frame.Contract;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A call of an instance method: an inline cache on the receiver's class, in front of a {@link
 * ClassValue}. Neither keeps a class loader alive that could otherwise be collected: the first
 * holds only classes that outlive the caller, and the second puts on a class only a twin that it
 * declares or inherits.
 */
final class InstanceSite extends RelinkableSite {
  private static final int MAX_CACHED = 8;
  private static final MethodHandle SELECT =
      Calls.own(
          InstanceSite.class,
          "select",
          MethodType.methodType(MethodHandle.class, InstanceSite.class, Object.class));
  private static final MethodHandle HAS_CLASS =
      Calls.own(
          InstanceSite.class,
          "hasClass",
          MethodType.methodType(boolean.class, Class.class, Object.class));

  private final MethodHandleInfo resolved;
  private final boolean special;
  private final Lookup caller;

  /**
   * The type of the handles in the class value. It names no class of the caller's, who may be a
   * plugin.
   */
  private final MethodType erased;

  private final MethodHandle erasedOriginal;

  /** For a receiver whose method has no twin: a stand-in, or else the original. */
  private final MethodHandle fallback;

  private final MethodHandle erasedFallback;
  private final MethodHandle uncached;
  private final ClassValue<Optional<MethodHandle>> twins =
      new ClassValue<>() {
        @Override
        protected Optional<MethodHandle> computeValue(Class<?> receiver) {
          MethodHandle twin = findTwin(receiver);
          return Optional.ofNullable(twin == null ? null : twin.asType(erased));
        }
      };

  private volatile int cachedCount;

  InstanceSite(
      MethodType type,
      MethodHandle original,
      MethodHandleInfo resolved,
      boolean special,
      Lookup caller) {
    super(type);
    this.resolved = resolved;
    this.special = special;
    this.caller = caller;
    this.erased = Contract.twinType(original.type().erase());
    MethodHandle asTwin = Calls.ignoringCarrier(original);
    this.erasedOriginal = asTwin.asType(erased);
    this.fallback = StandInTable.orOriginal(asTwin, resolved, special);
    this.erasedFallback = fallback == asTwin ? erasedOriginal : fallback.asType(erased);
    this.uncached =
        MethodHandles.foldArguments(MethodHandles.exactInvoker(erased), SELECT.bindTo(this))
            .asType(type);
  }

  @Override
  synchronized void relink() {
    cachedCount = 0;
    setTarget(uncached);
  }

  static boolean hasClass(Class<?> type, @Nullable Object receiver) {
    return receiver != null && receiver.getClass() == type;
  }

  static MethodHandle select(InstanceSite site, @Nullable Object receiver) {
    if (receiver == null) {
      throw site.nullReceiver();
    }
    Class<?> type = receiver.getClass();
    MethodHandle target = site.twins.get(type).orElse(site.erasedFallback);
    if (Mocks.areAbout()) {
      return Mocks.isMock(receiver) ? site.erasedOriginal : target;
    }
    if (site.cachedCount < MAX_CACHED && ClassLifetimes.outlives(type, site.caller.lookupClass())) {
      site.cache(type);
    }
    return target;
  }

  /**
   * Uses the site's own type: each adapter is a frame on the stack until the JIT has inlined it.
   */
  private void cache(Class<?> receiver) {
    MethodHandle target = Objects.requireNonNullElse(findTwin(receiver), fallback).asType(type());
    MethodHandle test =
        HAS_CLASS
            .bindTo(receiver)
            .asType(MethodType.methodType(boolean.class, type().parameterType(0)));
    synchronized (this) {
      if (!Mocks.areAbout()) {
        cachedCount = cachedCount + 1;
        setTarget(MethodHandles.guardWithTest(test, target, getTarget()));
      }
    }
  }

  private @Nullable MethodHandle findTwin(Class<?> receiver) {
    MethodHandleInfo selected = special ? resolved : Members.select(resolved, receiver, caller);
    return selected == null ? null : Twins.of(selected, caller);
  }

  /** Returns the exception of the call instruction, with its trace starting at the call. */
  private NullPointerException nullReceiver() {
    StringJoiner parameters = new StringJoiner(", ", "(", ")");
    for (Class<?> parameter : resolved.getMethodType().parameterArray()) {
      parameters.add(parameter.getSimpleName());
    }
    NullPointerException failure =
        new NullPointerException(
            "Cannot invoke \""
                + resolved.getDeclaringClass().getName()
                + "."
                + resolved.getName()
                + parameters
                + "\" because the receiver is null");
    StackTraceElement[] trace = failure.getStackTrace();
    failure.setStackTrace(Arrays.copyOfRange(trace, Math.min(2, trace.length), trace.length));
    return failure;
  }
}
