package dev.coro.scheduler;

import static dev.coro.Coroutines.canYield;
import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.CannotYieldException;
import dev.coro.Generator;
import dev.coro.WaitForSeconds;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GeneratorsIT extends Rig {
  private static void countDown(int from, Generator.Emitter<Integer> out) {
    if (from > 0) {
      out.emit(from);
      countDown(from - 1, out);
    }
  }

  private Generator<Object> endless(String name, Object element) {
    return Generator.of(
        out -> {
          try {
            while (true) {
              out.emit(element);
            }
          } finally {
            log(name + " closed");
          }
        });
  }

  @Test
  void emitsLazilyFromAnyDepth() {
    Generator<Integer> numbers =
        Generator.of(
            out -> {
              log("begun");
              countDown(5_000, out);
            });
    expect();
    assertEquals(5_000 * 5_001 / 2, numbers.stream().mapToInt(n -> n).sum());
    expect("0 begun");
    assertFalse(numbers.moveNext());
  }

  @Test
  void hasACurrentElementOnlyAfterMoveNextIsTrue() {
    Generator<Integer> one = Generator.of(out -> countDown(1, out));
    assertThrows(IllegalStateException.class, one::current);
    assertTrue(one.moveNext());
    assertEquals(1, one.current());
    assertFalse(one.moveNext());
    assertThrows(IllegalStateException.class, one::current);
  }

  @Test
  void isIteratedOnce() {
    Generator<Integer> numbers = Generator.of(out -> countDown(2, out));
    assertEquals(List.of(2, 1), numbers.stream().toList());
    assertThrows(IllegalStateException.class, numbers::iterator);
  }

  @Test
  void closingItsStreamUnwindsItOnce() {
    Generator<Object> generator = endless("generator", "x");
    try (Stream<Object> elements = generator.stream()) {
      assertEquals(List.of("x", "x"), elements.limit(2).toList());
    }
    generator.close();
    expect("0 generator closed");
    assertFalse(generator.moveNext());
  }

  @Test
  void aCheckedFailureComesOutWrappedAndEndsIt() {
    Generator<String> failing =
        Generator.of(
            out -> {
              throw new IOException();
            });
    assertInstanceOf(
        IOException.class, assertThrows(CompletionException.class, failing::moveNext).getCause());
    assertFalse(failing.moveNext());
  }

  @Test
  void aFailureOfItsCleanUpComesOutOfClose() {
    Generator<String> generator =
        Generator.of(
            out -> {
              try (AutoCloseable unused = () -> raise("stuck")) {
                out.emit("x");
              }
            });
    assertTrue(generator.moveNext());
    assertEquals("stuck", assertThrows(IllegalStateException.class, generator::close).getMessage());
  }

  @Test
  void anEmitterWorksOnlyInItsOwnGenerator() {
    Generator<String> outer =
        Generator.of(out -> Generator.<String>of(inner -> out.emit("stolen")).moveNext());
    String message = assertThrows(CannotYieldException.class, outer::moveNext).getMessage();
    assertTrue(message.contains("not the innermost thing running"), message);
  }

  @Test
  void itCannotWaitForFramesEvenInACoroutine() {
    scheduler.start(
        () -> {
          Generator<Boolean> waiting =
              Generator.of(
                  out -> {
                    out.emit(canYield());
                    nextFrame();
                  });
          waiting.moveNext();
          log(waiting.current());
          log(
              assertThrows(CannotYieldException.class, waiting::moveNext)
                  .getMessage()
                  .contains("inside a generator"));
        });
    expect("0 false", "0 true");
  }

  @Test
  void aSchedulerWaitsForWhatItEmits() {
    scheduler.start(
        Generator.of(
            out -> {
              out.emit(7);
              log("number");
              out.emit(new WaitForSeconds(2));
              log("seconds");
              out.emit(Generator.of(inner -> inner.emit(null)));
              log("nested");
            }));
    tick(5);
    expect("1 number", "3 seconds", "4 nested");
  }

  @Test
  void stoppingItsCoroutineClosesNestedOnesInnermostFirst() {
    scheduler.start(endless("outer", endless("inner", new WaitForSeconds(9)))).stop();
    expect("0 inner closed", "0 outer closed");
  }
}
