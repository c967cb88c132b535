package dev.coro.scheduler;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Coroutine;
import dev.coro.Mailbox;
import dev.coro.Scope;
import java.io.IOException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class ChildrenIT extends Rig {
  @Test
  void childrenAreStoppedBeforeTheParentsWaitersResume() {
    Coroutine<Void> parent =
        scheduler.start(
            () -> {
              fork(guard("child"));
              nextFrame();
            });
    scheduler.start(after(() -> await(parent), "waiter"));
    tick(1);
    expect("1 child", "1 waiter");
  }

  @Test
  void theEarlierArgumentWinsATie() {
    scheduler.start(
        () ->
            log(race(guard("loser"), () -> waitSeconds(1), after(() -> nextFrame(), "too late"))));
    tick(1);
    expect("1 loser", "1 1");
  }

  @Test
  void aDecidedRaceStartsNoMore() {
    scheduler.start(() -> log(race(() -> {}, () -> log("started"))));
    expect("0 0");
  }

  @Test
  void aChildBeatsADeadlineInTheSameFrame() {
    scheduler.start(() -> log("time " + timeout(1, () -> waitSeconds(1))));
    scheduler.start(() -> log("end " + timeout(1, () -> waitEndOfFrame())));
    scheduler.start(() -> log("slow " + timeout(1, () -> waitSeconds(2))));
    tick(1);
    expect("1 time true", "1 slow false", "1 end true");
  }

  @Test
  void aChildThatEndsByItsOwnTimeOutBeatsTheSameDeadline() {
    scheduler.start(
        () ->
            log(
                "outer "
                    + timeout(
                        1,
                        () ->
                            log(
                                "middle "
                                    + timeout(
                                        1,
                                        () ->
                                            log(
                                                "mail "
                                                    + new Mailbox<String>().receiveWithin(1)))))));
    scheduler.start(
        () ->
            log(
                "too slow "
                    + timeout(
                        1,
                        () -> {
                          timeout(1, Rig::forever);
                          nextFrame();
                        })));
    tick(1);
    expect("1 mail Optional.empty", "1 middle true", "1 outer true", "1 too slow false");
  }

  @Test
  void nestedTimeOutsAlsoWaitForTheEndOfTheFrame() {
    scheduler.start(
        () ->
            log(
                timeout(
                    1,
                    () ->
                        log(
                            timeout(
                                1,
                                () -> {
                                  waitEndOfFrame();
                                  forever();
                                })))));
    tick(1);
    expect("1 false", "1 true");
  }

  @Test
  void aDeadlineThatMeetsAPauseFallsInTheFirstFrameAfterIt() {
    Scope level = scheduler.newScope();
    scheduler.start(
        () -> {
          nextFrame();
          level.setPaused(true);
          nextFrame();
          level.setPaused(false);
        });
    level.start(() -> log("tie " + timeout(1, () -> waitSeconds(1))));
    level.start(() -> log("slow " + timeout(1, () -> waitSeconds(3))));
    tick(3);
    expect("3 tie true", "3 slow false");
  }

  @Test
  void aFailingChildStopsTheOthersAndIsThrownOnce() {
    scheduler.start(
        () -> {
          try {
            all(
                guard("sibling"),
                () -> {
                  nextFrame();
                  throw new IOException("disk");
                });
          } catch (CompletionException e) {
            nextFrame();
            log(e.getCause().getMessage());
          }
        });
    tick(2);
    expect("1 sibling", "2 disk");
  }

  @Test
  void aStoppedChildCountsAsEnded() {
    scheduler.start(
        after(
            () ->
                all(
                    () -> {
                      current().stop();
                      forever();
                    },
                    () -> nextFrame()),
            "all"));
    tick(1);
    expect("1 all");
  }
}
