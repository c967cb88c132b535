package dev.coro.internal.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What reaches a scheduler from any thread: work to run, and {@link Completion}s. */
public final class Inbox {
  /** Work from outside the game's own state, which is neither saved nor replaced by a load. */
  private record Input(Runnable job) implements Runnable {
    @Override
    public void run() {
      job.run();
    }
  }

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

  public void add(Runnable job) {
    Thread owner = runner.owner.get();
    post(owner == null || owner == Thread.currentThread() ? job : new Input(job));
  }

  void addInput(Runnable job) {
    post(new Input(job));
  }

  private synchronized void post(Runnable job) {
    work.add(job);
    workCount = work.size();
  }

  synchronized List<Runnable> ownWork() {
    List<Runnable> own = new ArrayList<>();
    for (Runnable job : work) {
      if (!(job instanceof Input)) {
        own.add(job);
      }
    }
    return own;
  }

  synchronized void replaceOwnWork(List<Runnable> own) {
    List<Runnable> all = new ArrayList<>(own);
    for (Runnable job : work) {
      if (job instanceof Input) {
        all.add(job);
      }
    }
    work.clear();
    work.addAll(all);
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

  /** Runs only what has come from other threads, and leaves the game's own for its next frame. */
  void runInput() {
    for (Runnable job : takeInput()) {
      runner.callbacks.run(runner.root, job);
    }
  }

  private synchronized List<Runnable> takeInput() {
    List<Runnable> input = new ArrayList<>();
    for (int left = work.size(); left > 0; left--) {
      Runnable job = work.remove();
      (job instanceof Input ? input : work).add(job);
    }
    workCount = work.size();
    return input;
  }

  /** Returns the work as the program gave it. */
  public static Runnable unwrap(Runnable job) {
    return job instanceof Input input ? input.job : job;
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
