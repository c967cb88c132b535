package dev.coro.scripting;

import static dev.coro.Coroutines.waitForever;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Signal;
import dev.coro.scheduler.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class SubscriptionsIT extends Rig {
  private final Signal<String> kills = new Signal<>();

  private Coroutine<Void> drain(Signal.Subscription<String> from) {
    return scheduler.start(
        () -> {
          try {
            while (true) {
              log(from.receive());
            }
          } catch (IllegalStateException e) {
            log("closed");
          }
        });
  }

  @Test
  void itKeepsEveryValueFromItsMakingOn() {
    kills.emit("before");
    Signal.Subscription<String> quest = kills.subscribe();
    assertTrue(quest.isEmpty());
    kills.emit();
    assertFalse(quest.isEmpty());
    drain(quest);
    scheduler.start(() -> List.of("wolf", "bear", "boar").forEach(kills::emit));
    expect("0 null", "0 wolf", "0 bear", "0 boar");
  }

  @Test
  void aStoppedReceiverLeavesItsValueInFront() {
    Signal.Subscription<String> quest = kills.subscribe();
    Coroutine<Void> victim = drain(quest);
    scheduler.start(
        () -> {
          kills.emit("wolf");
          kills.emit("bear");
          victim.stop();
        });
    expect();
    drain(quest);
    expect("0 wolf", "0 bear");
  }

  @Test
  void closingDropsWhatItKeptAndEndsItsWaits() {
    Signal.Subscription<String> awaited = kills.subscribe();
    Signal.Subscription<String> full = kills.subscribe();
    drain(awaited);
    kills.emit("wolf");
    awaited.close();
    full.close();
    full.close();
    kills.emit("bear");
    assertTrue(full.isEmpty());
    drain(full);
    expect("0 wolf", "0 closed", "0 closed");
  }

  @Test
  void itEndsWithTheCoroutineThatMadeIt() {
    Coroutine<Void> maker =
        scheduler.start(
            () -> {
              Signal.Subscription<String> own = kills.subscribe();
              kills.emit("its own");
              drain(own);
              waitForever();
            });
    expect("0 its own");
    maker.stop();
    expect("0 closed");
  }
}
