package dev.coro;

import dev.coro.internal.queue.Chain;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Queue;
import java.util.WeakHashMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What reaches a scheduler from other threads: work to run, and stages that have completed. */
final class Inbox {
  /** The one callback on a stage, however many coroutines await it and give up. */
  final class Subscription implements BiConsumer<@Nullable Object, @Nullable Throwable> {
    final Chain<Coroutine<?>> waiters = new Chain<>();
    private final WeakReference<CompletionStage<?>> stage;
    private @Nullable Object value;
    private @Nullable Throwable failure;
    private volatile boolean done;

    /** Set before {@link #done} is tested, so a completion is either seen there or queued. */
    private volatile boolean pending;

    private Subscription(CompletionStage<?> stage) {
      this.stage = new WeakReference<>(stage);
    }

    @Override
    public void accept(@Nullable Object result, @Nullable Throwable thrown) {
      value = result;
      failure = thrown;
      done = true;
      if (pending) {
        completed.add(this);
      }
    }

    boolean isDone() {
      return done;
    }

    @Nullable Object result() {
      if (failure != null) {
        throw Failure.unchecked(
            failure instanceof CompletionException && failure.getCause() != null
                ? failure.getCause()
                : failure);
      }
      return value;
    }
  }

  private final Runner runner;
  private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();
  private final AtomicInteger workCount = new AtomicInteger();
  private final Queue<Subscription> completed = new ConcurrentLinkedQueue<>();
  private final Map<CompletionStage<?>, Subscription> subscriptions = new WeakHashMap<>();

  Inbox(Runner runner) {
    this.runner = runner;
  }

  /** Any thread may call this. */
  void add(Runnable task) {
    work.add(task);
    workCount.incrementAndGet();
  }

  boolean hasWork() {
    return workCount.get() > 0;
  }

  /** Runs the work that is there now. What that adds is for the next frame. */
  void runWork() {
    for (int left = hasWork() ? workCount.getAndSet(0) : 0; left > 0; left--) {
      runner.callbacks.run(runner.root, work.remove());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  Subscription subscribe(CompletionStage<?> stage) {
    Subscription subscription = subscriptions.get(stage);
    if (subscription == null) {
      subscription = new Subscription(stage);
      stage.whenComplete(subscription);
      subscription.pending = true;
      if (!subscription.isDone()) {
        subscriptions.put(stage, subscription);
      }
    }
    return subscription;
  }

  /** Queues the coroutines whose stage has completed. */
  void collectCompleted() {
    for (Subscription done = completed.poll(); done != null; done = completed.poll()) {
      subscriptions.remove(done.stage.get());
      for (Coroutine<?> waiter = done.waiters.first();
          waiter != null;
          waiter = done.waiters.first()) {
        runner.queues.remove(waiter);
        runner.queues.enqueue(waiter, Queues.STAGES);
      }
    }
  }
}
