package dev.coro.internal.frame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ContractTest {
  @Test
  void aClassIsNamedByItsUnsignedHashInBase36() {
    LongStream edges = LongStream.of(0, 1, 35, 36, -1, -36, Long.MAX_VALUE, Long.MIN_VALUE);
    LongStream.concat(edges, new SplittableRandom(1).longs(1000))
        .forEach(
            hash ->
                assertEquals(
                    "Host$coro$" + Long.toUnsignedString(hash, 36),
                    Contract.className("Host", hash)));
  }
}
