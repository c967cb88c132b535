package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Mailbox;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** No value reaches a coroutine that it was not meant for. */
class ValuesIT extends Rig {
  private static final class EqualStage extends CompletableFuture<String> {
    @Override
    public boolean equals(Object other) {
      return other instanceof EqualStage;
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  private static final class Worker extends Behaviour {
    String work() {
      return compute();
    }
  }

  private static String compute() {
    nextFrame();
    return "dropped";
  }

  @Test
  void aRoutineHasNoResultWhateverItsMethodReturns() {
    Worker worker = scheduler.add(new Worker());
    List<Coroutine<Void>> all =
        List.of(
            scheduler.start(ValuesIT::compute),
            scheduler.startLater(worker::work),
            scheduler.restart("key", ValuesIT::compute),
            worker.startCoroutine("work"));
    tick(2);
    for (Coroutine<?> coroutine : all) {
      assertNull(coroutine.result());
      assertNull(coroutine.toFuture().join());
    }
  }

  @Test
  void stagesThatAreEqualKeepTheirOwnOutcomes() {
    EqualStage first = new EqualStage();
    EqualStage second = new EqualStage();
    scheduler.start(() -> log("first " + await(first)));
    scheduler.start(() -> log("second " + await(second)));
    second.complete("b");
    tick(1);
    first.complete("a");
    tick(1);
    expect("1 second b", "2 first a");
  }

  @Test
  void stoppingOneBeforeItsFirstStepLeavesTheStopperItsMailAndCleanUp() {
    Mailbox<String> mailbox = new Mailbox<>();
    Coroutine<Void> unstarted = scheduler.startLater(() -> log("never"));
    scheduler.start(
        () -> {
          try {
            unstarted.stop();
            raise(mailbox.receive());
          } finally {
            log("clean-up");
          }
        });
    mailbox.send("mail");
    tick(1);
    expect("0 clean-up", "0 handler mail");
  }
}
