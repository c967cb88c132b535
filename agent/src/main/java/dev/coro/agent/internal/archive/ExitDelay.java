package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While it is open, the end of the JVM, as on SIGTERM or Ctrl-C, interrupts the thread that opened
 * it and waits for that to close it. A hook that deleted files itself would race with their writer.
 */
final class ExitDelay implements AutoCloseable {
  private static final int LIMIT_SECONDS = 60;

  private final Thread worker = Thread.currentThread();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::stopWorker, "coro clean-up");

  ExitDelay() throws Refusal {
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException e) {
      throw new Refusal("Stopped before writing.", e);
    }
  }

  private void stopWorker() {
    worker.interrupt();
    try {
      closed.await(LIMIT_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The JVM is ending, and the hook has been let go.
    }
  }
}
