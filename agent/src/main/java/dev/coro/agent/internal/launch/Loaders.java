package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.diagnose.Cause;
import dev.coro.internal.diagnose.Notes;
import dev.coro.internal.diagnose.Notes.Note;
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
final class Loaders implements Notes.Agent {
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
  private final Analysis root = Analysis.root();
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
      Optional<LoaderState> built = Optional.empty();
      if (loader == Loaders.class.getClassLoader()
          || loader.getResource(RuntimeNames.COROUTINES + ".class") != null) {
        LoaderState parent = of(loader.getParent(), parallel);
        built =
            Optional.of(
                new LoaderState(
                    loader,
                    parent == null ? root : parent.plan.analysis(),
                    options,
                    log,
                    parallel));
      }
      state =
          Objects.requireNonNullElse(states.putIfAbsent(new Key(loader, collected), built), built);
    }
    return state.orElse(null);
  }

  @Nullable LoaderState known(@Nullable ClassLoader loader) {
    return loader == null
        ? null
        : states.getOrDefault(new Key(loader, null), Optional.empty()).orElse(null);
  }

  @Override
  public @Nullable Note about(Class<?> type) {
    String name = type.getName().replace('.', '/');
    if (!options.test(name)) {
      return new Note(Cause.EXCLUDED, "");
    }
    LoaderState state = known(type.getClassLoader());
    return state == null ? null : state.notes.get(name);
  }
}
