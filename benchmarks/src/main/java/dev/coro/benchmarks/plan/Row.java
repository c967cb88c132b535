package dev.coro.benchmarks.plan;

import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import dev.coro.benchmarks.work.Workload;
import java.util.List;

/** A line of the report: one job, measured for several contenders. */
public record Row(String id, String title, Section section, Job job, List<Contender> contenders) {
  /** What is run to get a row's figures. */
  public sealed interface Job {}

  /**
   * Frames of a workload, timed by JMH.
   *
   * @param savable whether the classes are woven as those of a program that saves
   */
  public record Frames(Workload workload, int size, boolean savable) implements Job {
    Frames(Workload workload, int size) {
      this(workload, size, false);
    }
  }

  /**
   * Saving, loading or rewinding a game, timed by JMH. An operation is one of {@code size} units.
   */
  public record Storing(Chore chore, Cargo cargo, int size) implements Job {}

  /** The bytes of a saved game, for each of its {@code size} units. */
  public record FileSize(Cargo cargo, int size) implements Job {}

  /** The heap that {@code size} waiting coroutines keep. */
  public record Footprint(int size) implements Job {}

  /** A whole launch of a program. */
  public enum Launch implements Job {
    DEMO,
    LIBRARIES,
    LIBRARIES_AND_RUNNABLE,
    TEN_TIMES,
    TEN_TIMES_AND_RUNNABLE
  }

  /** Code that runs for the first time in its JVM. */
  public enum FirstUse implements Job {
    FIRST_SCRIPT,
    LATER_SCRIPT,
    ARENA
  }

  /** Whether the row has 100,000 coroutines or objects, or more. */
  public boolean isLarge() {
    return (job instanceof Frames frames && frames.size() >= 100_000)
        || (job instanceof Storing storing && storing.size() >= 100_000);
  }

  Row with(List<Contender> chosen) {
    return new Row(id, title, section, job, chosen);
  }
}
