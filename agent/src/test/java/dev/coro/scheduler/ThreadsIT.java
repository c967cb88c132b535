package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Mailbox;
import dev.coro.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ThreadsIT extends Rig {
  private static final int THREADS = 4;
  private static final int EACH = 5_000;

  private int woken;
  private int executed;

  @Test
  void noWakeUpFromOtherThreadsIsLost() {
    Thread home = Thread.currentThread();
    List<CompletableFuture<Integer>> futures = new ArrayList<>();
    for (int i = 0; i < THREADS * EACH; i++) {
      futures.add(new CompletableFuture<>());
    }
    CompletableFuture<?>[] workers = new CompletableFuture<?>[THREADS];
    for (int t = 0; t < THREADS; t++) {
      int first = t;
      workers[t] =
          elsewhere(
              () -> {
                for (int i = first; i < futures.size(); i += THREADS) {
                  CompletableFuture<Integer> future = futures.get(i);
                  while (future.getNumberOfDependents() == 0 && i % 3 == 0) {
                    Thread.onSpinWait();
                  }
                  future.complete(i);
                  scheduler.execute(() -> executed++);
                }
              });
    }
    for (int i = 0; i < futures.size(); i++) {
      int index = i;
      scheduler.start(
          () -> {
            int got = await(futures.get(index));
            assertEquals(index, got);
            assertSame(home, Thread.currentThread());
            woken++;
          });
      tick(1);
    }
    CompletableFuture.allOf(workers).join();
    tick(1);
    assertEquals(THREADS * EACH, woken);
    assertEquals(THREADS * EACH, executed);
  }

  @Test
  void anotherThreadIsRefusedUntilTheRelease() {
    Signal<String> signal = new Signal<>();
    Mailbox<String> mail = new Mailbox<>();
    Coroutine<Void> waiter = scheduler.start(() -> log(await(signal)));
    scheduler.start(() -> log(mail.receive()));
    Mailbox<String> unattended = new Mailbox<>();
    unattended.send("first");
    scheduler.start(after(unattended::receive, "received"));
    for (Runnable change :
        List.<Runnable>of(
            () -> tick(1),
            waiter::stop,
            signal::emit,
            () -> mail.send("early"),
            () -> unattended.send("second"),
            scheduler::close,
            () -> scheduler.setPaused(true))) {
      elsewhere(
              () ->
                  assertTrue(
                      assertThrows(IllegalStateException.class, change::run)
                          .getMessage()
                          .contains("execute")))
          .join();
    }
    scheduler.releaseThread();
    elsewhere(
            () -> {
              tick(1);
              signal.emit("bell");
              mail.send("letter");
            })
        .join();
    expect("0 received", "1 bell", "1 letter");
  }

  private static CompletableFuture<Void> elsewhere(Runnable work) {
    return CompletableFuture.runAsync(
        work,
        task -> {
          Thread thread = new Thread(task);
          thread.setDaemon(true);
          thread.start();
        });
  }
}
