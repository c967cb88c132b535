package dev.coro.scheduler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RandomProgramsIT {
  @Property(seed = "1", tries = 1000)
  void theSchedulerAgreesWithTheModelEveryTime(@ForAll("programs") List<Op> program) {
    List<String> expected = new Model().run(program);
    assertEquals(expected, new Interpreter().run(program));
    assertEquals(expected, new Interpreter().run(program));
  }

  @Provide
  Arbitrary<List<Op>> programs() {
    return ops(body(2), "START START START TICK TICK TICK TICK STOP EMIT PAUSE SCALE CHURN")
        .list()
        .ofMinSize(10)
        .ofMaxSize(50);
  }

  private static Arbitrary<List<Op>> body(int depth) {
    return depth < 0
        ? Arbitraries.just(List.of())
        : ops(
                body(depth - 1),
                "FRAMES FRAMES SECONDS SECONDS AWAIT AWAIT FORK FORK START STOP EMIT EMIT PAUSE SCALE FAIL")
            .list()
            .ofMaxSize(3 + 2 * depth);
  }

  /** A kind that is named twice is twice as likely. */
  private static Arbitrary<Op> ops(Arbitrary<List<Op>> bodies, String kinds) {
    return Combinators.combine(
            Arbitraries.of(kinds.split(" ")).map(Op.Kind::valueOf),
            Arbitraries.integers().between(0, 63),
            Arbitraries.of(0, 1, 2),
            bodies)
        .as(Op::new);
  }
}
