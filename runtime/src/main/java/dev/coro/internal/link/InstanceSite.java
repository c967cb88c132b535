package dev.coro.internal.link;

import dev.coro.internal.frame.ClassLifetimes;
import dev.coro.internal.frame.Contract;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Arrays;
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
  /** What runs a receiver whose method has no twin: a stand-in, or else the original. */
  private record Fallbacks(MethodHandle typed, MethodHandle erased, MethodHandle erasedOriginal) {}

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

  private final MethodHandle original;

  /** Made on first need, as most sites only ever meet twins. */
  private volatile @Nullable Fallbacks fallbacks;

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
    this.original = original;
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
    boolean mocks = Mocks.areAbout();
    if (mocks && Mocks.isMock(receiver)) {
      return site.fallbacks().erasedOriginal;
    }
    if (!mocks
        && site.cachedCount < MAX_CACHED
        && ClassLifetimes.outlives(type, site.caller.lookupClass())) {
      return site.cache(type).asType(site.erased);
    }
    MethodHandle twin = site.twins.get(type).orElse(null);
    return twin != null ? twin : site.fallbacks().erased;
  }

  private Fallbacks fallbacks() {
    Fallbacks known = fallbacks;
    if (known == null) {
      MethodHandle asTwin = Calls.ignoringCarrier(original);
      MethodHandle typed = StandInTable.orOriginal(asTwin, resolved, special);
      known = new Fallbacks(typed, typed.asType(erased), asTwin.asType(erased));
      fallbacks = known;
    }
    return known;
  }

  /**
   * Uses the site's own type: each adapter is a frame on the stack until the JIT has inlined it.
   */
  private MethodHandle cache(Class<?> receiver) {
    MethodHandle twin = findTwin(receiver);
    MethodHandle found = twin != null ? twin : fallbacks().typed;
    MethodHandle target = found.asType(type());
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
    return found;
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
