package dev.coro.scripting;

import static dev.coro.Coroutines.awaitCallback;
import static dev.coro.Coroutines.waitFixedUpdate;

import dev.coro.Coroutine;
import dev.coro.Scope;
import dev.coro.scheduler.Rig;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CallbacksIT extends Rig {
  private Consumer<String> callback;

  private Coroutine<Void> listen(Scope scope, AutoCloseable handle) {
    return scope.start(
        () ->
            log(
                awaitCallback(
                    (Consumer<String> given) -> {
                      callback = given;
                      return handle;
                    })));
  }

  private Coroutine<Void> listen(Scope scope) {
    return listen(scope, () -> log("closed"));
  }

  @Test
  void aCallDuringTheRegistrationEndsTheWaitAtOnce() {
    scheduler.start(
        () ->
            log(
                awaitCallback(
                    given -> {
                      given.accept(null);
                      given.accept("second");
                      return () -> log("closed");
                    })));
    expect("0 closed", "0 null");
  }

  @Test
  void theFirstCallWakesAsAnEmitDoes() {
    listen(scheduler);
    scheduler.start(
        () -> {
          callback.accept("first");
          callback.accept("second");
          log("caller");
        });
    expect("0 caller", "0 closed", "0 first");
    listen(scheduler, null);
    callback.accept("from the loop");
    expect("0 from the loop");
  }

  @Test
  void aCallFromAnotherThreadIsServedInTheFirstStepOfTheNextFrame() {
    scheduler.start(after(() -> waitFixedUpdate(), "fixed"));
    listen(scheduler);
    CompletableFuture.runAsync(() -> callback.accept("far")).join();
    callback.accept("near");
    expect();
    tick(1);
    expect("1 closed", "1 far", "1 fixed");
  }

  @Test
  void aCallInAPauseIsKept() {
    Scope level = scheduler.newScope();
    listen(level);
    level.setPaused(true);
    callback.accept("kept");
    tick(1);
    level.setPaused(false);
    tick(1);
    expect("2 closed", "2 kept");
  }

  @Test
  void aStopClosesTheRegistrationOnce() {
    listen(scheduler).stop();
    callback.accept("late");
    tick(1);
    expect("0 closed");
    listen(scheduler, () -> raise("in clean-up")).stop();
    expect("1 handler in clean-up");
  }

  @Test
  void checkedFailuresPassAsTheyAre() {
    scheduler.start(
        () ->
            awaitCallback(
                given -> {
                  throw new IOException("registering");
                }));
    listen(
        scheduler,
        () -> {
          throw new IOException("closing");
        });
    callback.accept("lost");
    expect("0 handler registering", "0 handler closing");
  }
}
