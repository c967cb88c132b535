package dev.coro.benchmarks.work;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.benchmarks.plan.Contender;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Section;
import dev.coro.benchmarks.plan.Selection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksumIT {
  static Stream<Arguments> cells() {
    return Selection.of(List.of(), false).stream()
        .filter(row -> row.job() instanceof Row.Frames && row.section() != Section.GROWTH)
        .flatMap(
            row ->
                row.contenders().stream()
                    .map(
                        contender -> {
                          Row.Frames job = (Row.Frames) row.job();
                          return Arguments.of(
                              contender, job.workload(), Math.min(job.size(), 3_000));
                        }));
  }

  @ParameterizedTest
  @MethodSource("cells")
  void everyContenderDoesWhatTheModelSays(Contender contender, Workload workload, int size) {
    World world = contender.newWorld(workload, size);
    long operations = 0;
    for (int frame = 0;
        frame < (workload == Workload.TIMED || workload.isPerObject() ? 300 : 5);
        frame++) {
      operations += world.frame();
    }
    world.verify();
    assertTrue(operations >= 5, "operations: " + operations);
  }
}
