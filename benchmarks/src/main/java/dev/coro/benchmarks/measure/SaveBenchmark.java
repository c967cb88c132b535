package dev.coro.benchmarks.measure;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import dev.coro.benchmarks.saving.Repetition;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Saves, loads or rewinds a game. A fork whose game then plays on differently fails. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters, and then calls setUp.
public class SaveBenchmark {
  private static final int WARM_UP_SIZE = 1_000;
  private static final int WARM_UP_CHORES = 300;

  @Param("CORO")
  public Contender contender;

  @Param("SAVE")
  public Chore chore;

  @Param("OBJECTS")
  public Cargo cargo;

  @Param("10000")
  public int size;

  private Repetition repetition;

  @Setup
  public void setUp() {
    Repetition small = contender.newRepetition(chore, cargo, Math.min(size, WARM_UP_SIZE));
    for (int i = 0; i < WARM_UP_CHORES; i++) {
      small.doChore();
    }
    repetition = contender.newRepetition(chore, cargo, size);
    System.gc(); // A game that has been played for a while is in the old generation.
    WarmUp.untilCompiled(repetition::doChore);
  }

  @Benchmark
  public void chore(FrameBenchmark.Counter counter) {
    repetition.doChore();
    counter.operations += size;
  }

  @TearDown
  public void verify() {
    repetition.verify();
  }
}
