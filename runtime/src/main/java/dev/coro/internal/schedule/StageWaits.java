package dev.coro.internal.schedule;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps one callback on each stage, however many tasks await it and give up. */
public final class StageWaits {
  /** Stands for a stage by identity, whatever its own {@code equals} says, and does not keep it. */
  private static final class Key extends WeakReference<CompletionStage<?>> {
    private final int hash;

    Key(CompletionStage<?> stage, @Nullable ReferenceQueue<CompletionStage<?>> queue) {
      super(stage, queue);
      hash = System.identityHashCode(stage);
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

  private static final class Listener extends Completion {
    private final Key key;

    Listener(Inbox inbox, Key key) {
      super(inbox, WaitKind.FUTURE);
      this.key = key;
    }
  }

  /**
   * A callback cannot be taken off a stage, so it must not keep a scheduler that the program has
   * dropped. The listener is kept by its scheduler and by the tasks that wait.
   */
  private static final class Callback extends WeakReference<Listener>
      implements BiConsumer<@Nullable Object, @Nullable Throwable> {
    Callback(Listener listener) {
      super(listener);
    }

    @Override
    public void accept(@Nullable Object result, @Nullable Throwable thrown) {
      Listener listener = get();
      if (listener != null) {
        boolean wrapped = thrown instanceof CompletionException && thrown.getCause() != null;
        listener.complete(result, wrapped && thrown != null ? thrown.getCause() : thrown);
      }
    }
  }

  private final Inbox inbox;
  private final Map<Key, Listener> listeners = new HashMap<>();
  private final ReferenceQueue<CompletionStage<?>> collected = new ReferenceQueue<>();

  StageWaits(Inbox inbox) {
    this.inbox = inbox;
  }

  /** Returns what completes when a stage does. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public Completion of(CompletionStage<?> stage) {
    for (Object gone = collected.poll(); gone != null; gone = collected.poll()) {
      listeners.remove(gone);
    }
    Listener listener = listeners.get(new Key(stage, null));
    if (listener == null) {
      listener = new Listener(inbox, new Key(stage, collected));
      stage.whenComplete(new Callback(listener));
      if (!listener.isDone()) {
        listeners.put(listener.key, listener);
      }
    }
    return listener;
  }

  /** Returns the stage that a completion is for, if there is one and it has not been collected. */
  public static @Nullable CompletionStage<?> stageOf(Completion completion) {
    return completion instanceof Listener listener ? listener.key.get() : null;
  }

  void forget(Completion done) {
    if (done instanceof Listener listener) {
      listeners.remove(listener.key);
    }
  }
}
