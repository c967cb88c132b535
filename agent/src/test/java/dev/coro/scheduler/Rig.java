package dev.coro.scheduler;

import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.Routine;
import dev.coro.Scheduler;
import java.util.ArrayList;
import java.util.List;

/** A scheduler, and a log of checkpoints that are stamped with their frame. */
public abstract class Rig {
  protected final Scheduler scheduler = new Scheduler();
  private final List<String> log = new ArrayList<>();

  protected Rig() {
    scheduler.setErrorHandler(
        (coroutine, failure) -> {
          if (failure instanceof AssertionError error) {
            throw error;
          }
          log("handler " + failure.getMessage());
        });
  }

  protected void log(Object text) {
    log.add(scheduler.frame() + " " + text);
  }

  /** Runs frames of one second each. */
  protected void tick(int frames) {
    for (int i = 0; i < frames; i++) {
      scheduler.tick(1);
    }
  }

  /** Checks what has been logged since the last check. */
  protected void expect(String... lines) {
    assertEquals(List.of(lines), log);
    log.clear();
  }

  /** Returns a routine that waits and then logs. */
  protected Routine after(Routine wait, String text) {
    return () -> {
      wait.run();
      log(text);
    };
  }

  /** Returns a routine that waits for ever, and logs when it is unwound. */
  protected Routine guard(String text) {
    return () -> {
      try {
        forever();
      } finally {
        log(text);
      }
    };
  }

  protected static void forever() {
    waitSeconds(Double.POSITIVE_INFINITY);
  }

  @SuppressWarnings("DoNotCallSuggester") // unlike a throw, a call may end a finally block
  protected static void raise(String message) {
    throw new IllegalStateException(message);
  }
}
