package dev.coro.benchmarks.work;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import dev.coro.benchmarks.saving.CoroGame;
import dev.coro.benchmarks.saving.Repetition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StoringIT {
  @ParameterizedTest
  @EnumSource
  void aStoredGamePlaysOnAsTheModelDoes(Cargo cargo) {
    for (Contender contender : List.of(Contender.CORO, Contender.KRYO)) {
      for (Chore chore : Chore.values()) {
        Repetition repetition = contender.newRepetition(chore, cargo, 100);
        repetition.doChore();
        repetition.verify();
        assertTrue(repetition.fileSize() > 1_000, "bytes: " + repetition.fileSize());
      }
    }
  }

  @Test
  void aGameThatIsAFrameBehindFailsTheCheck() {
    CoroGame game = new CoroGame(Cargo.COROUTINES, 100);
    assertThrows(IllegalStateException.class, () -> game.verify(Cargo.COROUTINES, 100, 1));
  }
}
