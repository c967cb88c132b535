package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScopesIT extends Rig {
  private final Scope level = scheduler.newScope();

  private class Probe extends Behaviour {
    @Override
    protected void start() {
      log("start");
      while (true) {
        nextFrame();
        log("script");
      }
    }

    @Override
    protected void update() {
      log("update");
    }

    @Override
    protected void onDestroy() {
      log("destroyed");
    }

    void patrol(String where) throws Exception {
      guard(where).run();
    }
  }

  @Test
  void aPauseInMidFrameHoldsThoseWhoseTurnHasNotCome() {
    level.start(after(() -> nextFrame(), "before"));
    scheduler.start(
        () -> {
          nextFrame();
          level.setPaused(true);
          nextFrame();
          level.setPaused(false);
        });
    level.start(after(() -> nextFrame(), "after"));
    tick(3);
    expect("1 before", "3 after");
    assertEquals(2, level.time());
  }

  @Test
  void restartLeavesOneEvenIfCleanUpRestartsTheKey() {
    level.restart(
        "key",
        () -> {
          try {
            forever();
          } finally {
            level.restart("key", guard("second"));
          }
        });
    Coroutine<Void> third = level.restart("key", guard("third"));
    assertEquals(List.of(third), level.coroutines());
    level.stop("key");
    expect("0 second", "0 third");
  }

  @Test
  void closingStopsThenDestroysThenRefuses() {
    Probe probe = level.add(new Probe());
    probe.startCoroutine(guard("stopped"));
    level.close();
    probe.destroy();
    tick(1);
    expect("0 stopped", "0 destroyed");
    assertThrows(IllegalStateException.class, () -> level.start(() -> {}));
  }

  @Test
  void disablingSparesCoroutinesAndDeactivatingDoesNot() {
    Probe probe = level.add(new Probe());
    tick(1);
    probe.setEnabled(false);
    tick(1);
    probe.setEnabled(true);
    probe.setActive(false);
    tick(1);
    assertThrows(IllegalStateException.class, () -> probe.startCoroutine(() -> {}));
    probe.setActive(true);
    tick(1);
    expect("1 start", "1 update", "2 script", "4 update");
  }

  @Test
  void stoppingByNameSparesThoseStartedOtherwise() {
    Probe probe = level.add(new Probe());
    probe.startCoroutine("patrol", "north");
    probe.startCoroutine(() -> probe.patrol("east"));
    probe.startCoroutine("patrol", "south");
    probe.stopCoroutine("patrol");
    expect("0 north", "0 south");
    assertThrows(IllegalArgumentException.class, () -> probe.startCoroutine("patrol", 1));
  }

  @Test
  void oneSignalWakesSeveralSchedulers() {
    Signal<String> signal = new Signal<>();
    scheduler.start(() -> log("here " + await(signal)));
    new Scheduler().start(() -> log("there " + await(signal)));
    signal.emit("bell");
    expect("0 here bell", "0 there bell");
  }
}
