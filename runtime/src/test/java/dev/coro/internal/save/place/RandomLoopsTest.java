package dev.coro.internal.save.place;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.save.rewind.GraphSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A tracked loop does what the JDK's does uninterrupted, however it is saved, loaded and rewound.
 */
class RandomLoopsTest {
  private static final int HISTORIES = Integer.getInteger("coro.loops", 60);

  @ParameterizedTest
  @EnumSource(Container.class)
  void inPlainRunning(Container container) {
    compare(container, (history, random) -> history);
  }

  @ParameterizedTest
  @EnumSource(Container.class)
  void whenSaved(Container container) {
    compare(
        container,
        (history, random) -> {
          assertArrayEquals(Store.save(history), Store.save(history));
          return history;
        });
  }

  @ParameterizedTest
  @EnumSource(Container.class)
  void whenLoadedOrRewound(Container container) {
    compare(
        container,
        (history, random) -> random.nextBoolean() ? Store.copy(history) : rewound(history, random));
  }

  private static History rewound(History history, Random random) {
    GraphSnapshot snapshot = Store.snapshot(history);
    for (int round = 0; round < 2; round++) {
      random.longs(random.nextInt(30)).forEach(history::step);
      snapshot.restore();
    }
    return history;
  }

  private static void compare(Container container, BiFunction<History, Random, History> interrupt) {
    for (int seed = 0; seed < HISTORIES; seed++) {
      Random random = new Random(seed);
      Object[] pool = container.pool(seed % 2 == 0);
      long start = random.nextLong();
      History plain = new History(container, pool, start, false);
      History tracked = new History(container, pool, start, true);
      List<String> log = new ArrayList<>();
      for (int step = 0; step < 30; step++) {
        if (random.nextInt(4) == 0) {
          tracked = interrupt.apply(tracked, random);
          log.add("interrupted");
        }
        long choice = random.nextLong();
        String expected = plain.step(choice);
        String context = container + ", seed " + seed + ", after " + log;
        assertEquals(expected, tracked.step(choice), context);
        assertEquals(plain.content(), tracked.content(), context);
        log.add(expected);
      }
    }
  }
}
