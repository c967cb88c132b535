package dev.coro.internal.schedule;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What reaches a scheduler from any thread: work to run, and {@link Completion}s. */
public final class Inbox {
  private final Runner runner;

  // Both are guarded by this object's lock. The counts let an idle frame do without it.
  private final Queue<Runnable> work = new ArrayDeque<>();
  private final Queue<Completion> completed = new ArrayDeque<>();
  private volatile int workCount;
  private volatile int completedCount;

  private @Nullable StageWaits stages;

  Inbox(Runner runner) {
    this.runner = runner;
  }

  public synchronized void add(Runnable job) {
    work.add(job);
    workCount = work.size();
  }

  synchronized void add(Completion done) {
    completed.add(done);
    completedCount = completed.size();
  }

  public boolean hasWork() {
    return workCount > 0;
  }

  public StageWaits stages() {
    if (stages == null) {
      stages = new StageWaits(this);
    }
    return stages;
  }

  /** Runs the work that is there now. What that adds is for the next frame. */
  public void runWork() {
    for (int left = workCount; left > 0; left--) {
      runner.callbacks.run(runner.root, takeWork());
    }
  }

  /** Queues the tasks whose outcome has come. */
  public void collectCompleted() {
    for (int left = completedCount; left > 0; left--) {
      Completion done = firstCompleted();
      for (Task task = done.waiters.first(); task != null; task = done.waiters.first()) {
        runner.queues.requeue(task, Steps.COMPLETED);
      }
      if (stages != null) {
        stages.forget(done);
      }
      dropFirstCompleted();
    }
  }

  private synchronized Runnable takeWork() {
    workCount = work.size() - 1;
    return work.remove();
  }

  private synchronized Completion firstCompleted() {
    return completed.element();
  }

  private synchronized void dropFirstCompleted() {
    completed.remove();
    completedCount = completed.size();
  }
}
