package dev.coro.inspector.internal.probe;

import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Work that other threads hand to the scheduler's. Only they ever wait. */
final class Errands {
  private static final long PATIENCE_SECONDS = 2;

  private final Queue<FutureTask<?>> queue = new ConcurrentLinkedQueue<>();

  /** Returns the work's result. Work that times out is withdrawn, unless it has begun. */
  <T> T run(Callable<T> work) throws InterruptedException, TimeoutException {
    FutureTask<T> task = new FutureTask<>(work);
    queue.add(task);
    try {
      return task.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw new TimeoutException(
          queue.remove(task)
              ? "No frame has ended in time, so nothing was changed. Try again when the game runs."
              : "This has begun, but the game's code has not returned from it yet.");
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    } finally {
      queue.remove(task);
    }
  }

  /** Runs the first errand, if any, and more until the deadline. */
  void serve(long deadline) {
    for (FutureTask<?> task = queue.poll(); task != null; task = queue.poll()) {
      task.run();
      if (System.nanoTime() - deadline > 0) {
        return;
      }
    }
  }
}
