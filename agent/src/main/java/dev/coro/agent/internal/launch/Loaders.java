package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.frame.Twinned;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The state of every class loader. No lock is held while a state is built, since that calls into
 * the loader; two threads may both build it, and the first to finish wins.
 */
final class Loaders {
  /** Compares loaders by identity, whatever their own {@code equals} says. */
  private static final class Key extends WeakReference<ClassLoader> {
    private final int hash;

    Key(ClassLoader loader, @Nullable ReferenceQueue<ClassLoader> queue) {
      super(loader, queue);
      hash = System.identityHashCode(loader);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other == this || (other instanceof Key key && get() != null && key.get() == get());
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Options options;
  private final Log log;
  final Analysis root = Analysis.root();
  private final ReferenceQueue<ClassLoader> collected = new ReferenceQueue<>();

  /** Empty for a loader that cannot see the runtime, so that its classes could not use twins. */
  private final Map<Key, Optional<LoaderState>> states = new ConcurrentHashMap<>();

  Loaders(Options options, Log log) {
    this.options = options;
    this.log = log;
  }

  /** Returns whether the runtime that the agent's own loader has is woven already. */
  boolean isRuntimeWoven() {
    return Objects.requireNonNull(root.index().find(RuntimeNames.COROUTINES)).pool.woven;
  }

  /** Returns a loader's state, if its classes are to be woven, and builds that if need be. */
  @Nullable LoaderState of(@Nullable ClassLoader loader, boolean parallel) {
    if (loader == null || loader == ClassLoader.getPlatformClassLoader()) {
      return null;
    }
    Optional<LoaderState> state = states.get(new Key(loader, null));
    if (state == null) {
      for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
        states.remove(gone);
      }
      Optional<LoaderState> built = Optional.ofNullable(build(loader, parallel));
      state =
          Objects.requireNonNullElse(states.putIfAbsent(new Key(loader, collected), built), built);
    }
    return state.orElse(null);
  }

  /** Asks again whether a loader can see the runtime, which it may have been given since. */
  @Nullable LoaderState reconsider(ClassLoader loader) {
    states.remove(new Key(loader, null), Optional.empty());
    return of(loader, false);
  }

  private @Nullable LoaderState build(ClassLoader loader, boolean parallel) {
    ClassLoader own = Loaders.class.getClassLoader();
    Class<?> runtime = null;
    if (loader != own && LoaderKinds.isOrHasCustomParent(loader)) {
      runtime = runtimeOf(loader);
      if (runtime == null) {
        return null;
      }
    } else if (loader != own && loader.getResource(RuntimeNames.BOOTSTRAPS + ".class") == null) {
      return null; // it has no runtime, or a linked one
    }
    LoaderState parent = of(loader.getParent(), parallel);
    if (parent == null && runtime == Twinned.class) {
      parent = known(own); // it forwards to a loader that it does not call its parent
    }
    return new LoaderState(
        loader, parent == null ? root : parent.plan.analysis(), options, log, parallel);
  }

  /**
   * Returns a class of the runtime that a loader gives to woven code, if any. Its resources prove
   * nothing either way. The class is one with no code, since it would load unwoven.
   */
  private static @Nullable Class<?> runtimeOf(ClassLoader loader) {
    try {
      return loader.loadClass(Twinned.class.getName());
    } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
      return null;
    }
  }

  @Nullable LoaderState known(@Nullable ClassLoader loader) {
    return loader == null
        ? null
        : states.getOrDefault(new Key(loader, null), Optional.empty()).orElse(null);
  }

  /** Returns whether a loader has been found unable to see the runtime. */
  boolean lacksRuntime(@Nullable ClassLoader loader) {
    return loader != null && Optional.empty().equals(states.get(new Key(loader, null)));
  }
}
