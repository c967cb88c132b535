package dev.coro.scripting;

import static dev.coro.Coroutines.allValues;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.raceValue;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.waitFrames;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.ValueRoutine;
import dev.coro.scheduler.Rig;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueChildrenIT extends Rig {
  private static <T> ValueRoutine<T> giving(T value, int frames) {
    return () -> {
      waitFrames(frames);
      return value;
    };
  }

  @Test
  void runUntilIsARaceThatTheConditionEntersFirst() {
    scheduler.start(
        () -> {
          log(runUntil(() -> true, () -> log("never")));
          log(runUntil(() -> frame() == 1, guard("cut")));
          log(runUntil(() -> frame() == 2, after(() -> nextFrame(), "never")));
          log(runUntil(() -> false, () -> nextFrame()));
        });
    tick(3);
    expect("0 false", "1 cut", "1 false", "2 false", "3 true");
  }

  @Test
  void resultsComeInTheOrderOfTheArgumentsAndAStoppedChildGivesNull() {
    ValueRoutine<String> quitter =
        () -> {
          current().stop();
          return "lost";
        };
    scheduler.start(
        () -> {
          log(allValues(giving("slow", 2), giving(null, 0), quitter, giving(4, 1)));
          log(raceValue(giving("slow", 2), giving("first", 1), giving("tied", 1)));
          log(raceValue(List.of(giving("slow", 1), quitter)));
        });
    tick(3);
    expect("2 [slow, null, null, 4]", "3 first", "3 null");
  }

  @Test
  void aFailureStopsTheOthersAndIsThrownAsByAwait() {
    scheduler.start(
        () -> {
          try {
            allValues(
                () -> {
                  guard("other").run();
                  return 1;
                },
                () -> {
                  nextFrame();
                  throw new IOException("disk");
                });
          } catch (CompletionException e) {
            log(e.getCause().getMessage());
          }
        });
    tick(1);
    expect("1 other", "1 disk");
  }

  @Test
  void childrenOfOneCallHaveDifferentNames() {
    ValueRoutine<String> named = () -> current().name();
    List<String> names =
        scheduler
            .startValue(() -> allValues(Stream.generate(() -> named).limit(40).toList()))
            .result();
    assertEquals(40, Set.copyOf(names).size());
  }
}
