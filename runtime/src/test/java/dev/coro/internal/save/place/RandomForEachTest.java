package dev.coro.internal.save.place;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.EntryCursor;
import dev.coro.internal.loop.Walk;
import dev.coro.internal.save.rewind.GraphSnapshot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stand-in's cursor does the same whether or not it is saved, loaded and rewound on its way. */
class RandomForEachTest {
  private static final int HISTORIES = Integer.getInteger("coro.loops", 60);

  @SuppressWarnings("unchecked")
  private static final class Game {
    final Object[] pool;
    final Object content;
    final Object cursor;
    boolean ended;

    Game(Container container, Walk walk, Object[] pool, int size) {
      this.pool = pool;
      content = container.make.apply(Arrays.asList(pool).subList(0, size));
      if (content instanceof Map<?, ?> map) {
        boolean values =
            size % 3 == 0 && (walk == Walk.HASHED || walk == Walk.LINKED || walk == Walk.LIVE);
        cursor = values ? walk.over(map.values()) : walk.overEntries(map, map.entrySet());
      } else {
        cursor = walk.over((Iterable<?>) content);
      }
    }

    String advance() {
      if (ended) {
        return "ended";
      }
      ended = true;
      try {
        if (cursor instanceof EntryCursor entries) {
          ended = !entries.advance();
          return ended ? "end" : entries.key() + "=" + entries.value();
        }
        ended = !((Cursor) cursor).advance();
        return ended ? "end" : String.valueOf(((Cursor) cursor).current());
      } catch (ConcurrentModificationException e) {
        return "changed";
      }
    }

    void change(int index) {
      if (content instanceof Map<?, ?> map) {
        if (map.remove(pool[index]) == null) {
          ((Map<Object, Object>) map).put(pool[index], index);
        }
      } else if (content instanceof ArrayDeque<?> deque && index % 2 == 0) {
        deque.poll();
      } else if (content instanceof ArrayDeque || !((Collection<?>) content).remove(pool[index])) {
        ((Collection<Object>) content).add(pool[index]);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ARRAY_LIST, CHECKED, true, true",
    "HEAP, CHECKED, true, true",
    "TREE_MAP, CHECKED, true, true",
    "IDENTITY_MAP, CHECKED, true, true",
    "LINKED_LIST, PLAIN, true, true",
    "HASH_SET, PLAIN, true, true",
    "SET_OF, PLAIN, true, false",
    "MAP_OF, PLAIN, true, false",
    "ENUM_MAP, PLAIN, false, false",
    "COPY_ON_WRITE, PLAIN, true, true",
    "DEQUE, DEQUE, true, true",
    "HASH_MAP, HASHED, false, true",
    "HASH_MAP, HASHED, true, false",
    "LINKED_MAP, LINKED, true, true",
    "CONCURRENT_MAP, LIVE, true, false"
  })
  void goesOnAsIfUninterrupted(
      Container container, Walk walk, boolean byIdentity, boolean changes) {
    for (int seed = 0; seed < HISTORIES; seed++) {
      Random random = new Random(seed);
      Object[] pool = container.pool(byIdentity);
      int size = random.nextInt(pool.length);
      Game plain = new Game(container, walk, pool, size);
      Game game = new Game(container, walk, pool, size);
      List<String> log = new ArrayList<>();
      while (!plain.ended) {
        String expected = plain.advance();
        assertEquals(expected, game.advance(), container + ", seed " + seed + ", after " + log);
        log.add(expected);
        for (int turn = 0; turn < 2 && !plain.ended; turn++) {
          game = interrupted(game, random);
          if (changes && random.nextInt(10) == 0) {
            int index = random.nextInt(pool.length);
            plain.change(index);
            game.change(index);
            log.add("changed " + index);
          }
        }
      }
    }
  }

  private static Game interrupted(Game game, Random random) {
    switch (random.nextInt(4)) {
      case 0 -> assertArrayEquals(Store.save(game), Store.save(game));
      case 1 -> {
        return Store.copy(game);
      }
      case 2 -> {
        GraphSnapshot snapshot = Store.snapshot(game);
        game.advance();
        game.advance();
        snapshot.restore();
      }
      default -> {}
    }
    return game;
  }
}
