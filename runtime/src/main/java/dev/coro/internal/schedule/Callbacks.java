package dev.coro.internal.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls the program's code that is not a coroutine, and reports failures. Nothing that such code
 * throws comes out of here. The diagnosis knows a callback by this class on the stack.
 */
public final class Callbacks {
  /** Is told of a failure that nobody takes. The task is null for a callback. */
  public interface Handler {
    void failed(@Nullable Task task, Throwable failure);
  }

  private final Runner runner;
  private @Nullable Handler handler;
  private @Nullable ScopeNode scope;

  /** Copied on write, by any thread. */
  private volatile SchedulerObserver[] observers = {};

  Callbacks(Runner runner) {
    this.runner = runner;
  }

  public void setHandler(Handler handler) {
    runner.owner.check();
    this.handler = handler;
  }

  public synchronized void addObserver(SchedulerObserver observer) {
    SchedulerObserver[] more = Arrays.copyOf(observers, observers.length + 1);
    more[more.length - 1] = observer;
    observers = more;
  }

  public synchronized void removeObserver(SchedulerObserver observer) {
    List<SchedulerObserver> fewer = new ArrayList<>(Arrays.asList(observers));
    fewer.remove(observer);
    observers = fewer.toArray(new SchedulerObserver[0]);
  }

  public void announceWork() {
    for (SchedulerObserver observer : observers) {
      observer.working();
    }
  }

  /** Returns whether every observer lets the next frame begin. */
  public boolean announceFrame() {
    boolean begins = true;
    for (SchedulerObserver observer : observers) {
      runner.entry.betweenFrames = true;
      try {
        begins &= observer.betweenFrames();
      } finally {
        runner.entry.betweenFrames = false;
      }
      runner.followCodeChanges(); // it may have restored calls from before a hot swap
    }
    if (begins) {
      for (SchedulerObserver observer : observers) {
        observer.frameBegins();
      }
    }
    return begins;
  }

  public void announceRest(boolean frameIsOver) {
    for (SchedulerObserver observer : observers) {
      observer.resting(frameIsOver);
    }
  }

  /** Returns the scope of the callback that is running. */
  ScopeNode scope() {
    return scope == null ? runner.root : scope;
  }

  /** Runs work in a scope, outside any coroutine. What it throws goes to the error handler. */
  public void run(ScopeNode in, Runnable work) {
    ScopeNode outerScope = scope;
    int outerSlot = runner.cursor;
    scope = in;
    runner.cursor = Runner.NOBODY;
    try {
      Profiler watching = runner.profiler;
      if (watching == null) {
        work.run();
      } else {
        runWatched(in, work, watching);
      }
    } catch (Throwable failure) {
      report(null, failure);
    } finally {
      scope = outerScope;
      runner.cursor = outerSlot;
    }
  }

  private static void runWatched(ScopeNode in, Runnable work, Profiler watching) {
    watching.enter(in);
    try {
      work.run();
    } finally {
      watching.leave(in, work);
    }
  }

  public void report(@Nullable Task task, Throwable failure) {
    if (runner.api.isFatal(failure)) {
      runner.entry.throwLater(failure);
      return;
    }
    ScopeNode outerScope = scope;
    int outerSlot = runner.cursor;
    scope = runner.root;
    runner.cursor = Runner.NOBODY;
    try {
      for (SchedulerObserver observer : observers) {
        observer.failed(task == null ? null : task.name, failure);
      }
      if (handler == null) {
        print(task, failure);
      } else {
        handler.failed(task, failure);
      }
    } catch (Throwable thrown) {
      runner.entry.throwLater(thrown);
    } finally {
      scope = outerScope;
      runner.cursor = outerSlot;
    }
  }

  /** The default error handler. */
  private static void print(@Nullable Task task, Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    System.err.print(
        task == null
            ? "Exception in a callback of the scheduler: "
            : "Exception in coroutine \"" + task.name + "\": ");
    failure.printStackTrace(System.err);
  }
}
