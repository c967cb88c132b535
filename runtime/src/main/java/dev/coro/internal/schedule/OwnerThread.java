package dev.coro.internal.schedule;

import org.jspecify.annotations.Nullable;

/** The thread that a scheduler belongs to. Holding this keeps nothing of the scheduler alive. */
public final class OwnerThread {
  private volatile @Nullable Thread thread;

  private volatile boolean retired;

  OwnerThread() {}

  /** Returns the thread, if there is one. Any thread may ask. */
  public @Nullable Thread get() {
    return thread;
  }

  boolean isCurrent() {
    return thread == Thread.currentThread();
  }

  /** Throws if the scheduler is another thread's. */
  public void check() {
    Thread owner = thread;
    if (owner != null && owner != Thread.currentThread()) {
      throw new IllegalStateException(
          "this scheduler belongs to thread \""
              + owner.getName()
              + "\", not to \""
              + Thread.currentThread().getName()
              + "\". Hand the work over with scheduler.execute(...), or call releaseThread() on its thread first.");
    }
  }

  /** As {@link #check}, unless the scheduler is closed or its thread has ended. */
  void checkIfInUse() {
    Thread owner = thread;
    if (owner != null && owner != Thread.currentThread() && owner.isAlive() && !retired) {
      check();
    }
  }

  void retire() {
    retired = true;
  }

  synchronized void claim() {
    check();
    thread = Thread.currentThread();
  }

  void release() {
    thread = null;
  }
}
