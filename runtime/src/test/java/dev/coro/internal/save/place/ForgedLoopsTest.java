package dev.coro.internal.save.place;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.Walk;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.Settings;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A forged save of a loop is refused, or gives a loop that ends or throws. */
class ForgedLoopsTest {
  private static final int FORGERIES = Integer.getInteger("coro.loops", 60) * 3;
  private static final int HEADER = 12;
  private static final int TRAILER = 4;
  private static final Settings SMALL = Store.settings().maxHeap(1 << 20).build();

  @ParameterizedTest
  @EnumSource(
      names = {
        "ARRAY_LIST",
        "COPY_ON_WRITE",
        "DEQUE",
        "HEAP",
        "HASH_MAP",
        "TREE_SET",
        "CONCURRENT_MAP"
      })
  void endsInARefusalOrALoopThatStops(Container container) {
    int refused = 0;
    for (int seed = 0; seed < FORGERIES; seed++) {
      Random random = new Random(seed);
      byte[] data = forged(Store.save(loopsInProgress(container, random)), random);
      Object loaded;
      try {
        loaded = Store.load(SMALL, data);
      } catch (Refusal expected) {
        assertFalse(expected.getCause() instanceof Error, expected::toString);
        refused++;
        continue;
      }
      for (Object loop : loaded instanceof Object[] loops ? loops : new Object[0]) {
        assertTrue(stepsToEnd(loop) < 100, "seed " + seed);
      }
    }
    assertTrue(refused > 0 && refused < FORGERIES, refused + " were refused");
  }

  private static Object[] loopsInProgress(Container container, Random random) {
    Object content = container.make.apply(Arrays.asList(container.pool(true)).subList(0, 5));
    Collection<?> view =
        content instanceof Map<?, ?> map
            ? List.of(map.values(), map.entrySet()).get(random.nextInt(2))
            : (Collection<?>) content;
    Iterator<?> loop = Store.loop(view);
    Sources.skip(loop, random.nextInt(4));
    Walk walk = Walk.of(view.getClass());
    Cursor cursor = Objects.requireNonNullElse(walk, Walk.PLAIN).over(view);
    cursor.advance();
    return new Object[] {content, loop, cursor};
  }

  private static byte[] forged(byte[] data, Random random) {
    int body = data.length - HEADER - TRAILER;
    // The objects come after the names.
    int at = data.length - TRAILER - 1 - random.nextInt(Math.min(body, 80));
    data[at] = (byte) (random.nextBoolean() ? random.nextInt(12) : random.nextInt(256));
    CRC32C crc = new CRC32C();
    crc.update(data, 0, data.length - TRAILER);
    ByteBuffer.wrap(data).putInt(data.length - TRAILER, (int) crc.getValue());
    return data;
  }

  private static int stepsToEnd(Object loop) {
    int steps = 0;
    try {
      while (steps < 100 && advance(loop)) {
        steps++;
      }
      return steps;
    } catch (RuntimeException stopped) {
      return steps;
    }
  }

  private static boolean advance(Object loop) {
    if (loop instanceof Iterator<?> iterator && iterator.hasNext()) {
      iterator.next();
      return true;
    }
    return loop instanceof Cursor cursor && cursor.advance();
  }
}
