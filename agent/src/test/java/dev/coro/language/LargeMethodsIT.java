package dev.coro.language;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Methods at and past the size at which a twin fits. */
class LargeMethodsIT {
  private static final int LOCALS = 200;
  private static final int WAITS = 1000;
  private static final List<String> TYPES = List.of("int", "long", "double", "float");

  @TestFactory
  Stream<DynamicTest> aThousandWaitsWithTwoHundredLocals() throws Exception {
    String ints = lines(LOCALS, i -> "int v" + i + " = t.copy + " + i + ";");
    String mixed = lines(LOCALS, i -> TYPES.get(i % 4) + " v" + i + " = t.copy + " + i + ";");
    String texts = lines(LOCALS, i -> "String v" + i + " = \"" + i + "\";");
    String reads = lines(LOCALS, i -> "t.log(v" + i + ");");
    Map<String, String> bodies = new TreeMap<>();
    bodies.put("Ints", ints + steps("v%d += v%d; nextFrame();") + reads);
    bodies.put("Mixed", mixed + steps("v%d += v%d; nextFrame();") + reads);
    bodies.put("References", texts + steps("t.log(v%d); v%d = \"x\"; nextFrame();") + reads);
    bodies.put("Overwritten", texts + steps("v%d = v%d; nextFrame();") + reads);
    bodies.put("Helpers", ints + steps("v%d += v%d; pause();") + reads);
    bodies.put("HelpersWithOperands", ints + steps("v%d += slow(v%d);") + reads);
    bodies.put("HelpersOfAnotherClass", texts + steps("t.log(v%d); t.pass(v%d);") + reads);
    bodies.put(
        "DeclaredOnTheWay",
        lines(LOCALS, i -> "String v" + i + " = \"" + i + "\";" + " nextFrame();".repeat(5))
            + reads);
    bodies.put(
        "DyingOnTheWay",
        texts + lines(LOCALS, i -> "t.log(v" + i + ");" + " nextFrame();".repeat(5)));

    Path folder = Fixtures.folder("large");
    List<Path> sources = Comparison.harness();
    for (Map.Entry<String, String> body : bodies.entrySet()) {
      String source =
          """
          import static dev.coro.Coroutines.*;
          public class %s implements Trace.Program {
            void pause() { nextFrame(); }
            static int slow(int value) { nextFrame(); return value + 1; }
            public void run(Trace t) { %s }
          }
          """
              .formatted(body.getKey(), body.getValue());
      sources.add(Files.writeString(folder.resolve(body.getKey() + ".java"), source));
    }
    return Comparison.run(
            Jdk.compile(folder, sources), List.copyOf(bodies.keySet()), Comparison.QUICK)
        .stream()
        .map(result -> dynamicTest(result.program(), result::assertEqualAndComplete));
  }

  @Test
  void aMethodWhoseTwinCannotFitIsNamedAndTheRestOfItsClassWorks() throws Exception {
    Path folder = Fixtures.folder("too-large");
    String source =
        """
        import static dev.coro.Coroutines.*;
        public class Epic {
          static void saga() { %s }
          static void verse() { nextFrame(); System.out.println("verse in frame " + frame()); }
          public static void main(String[] arguments) {
            dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
            scheduler.setErrorHandler((coroutine, failure) -> System.out.println(failure));
            scheduler.start(Epic::saga);
            scheduler.start(Epic::verse);
            scheduler.tick(1);
          }
        }
        """
            .formatted("nextFrame();\n".repeat(20_000));
    Jdk.compile(folder, List.of(Files.writeString(folder.resolve("Epic.java"), source)));
    Outcome outcome = Jdk.java(folder, Comparison.QUICK, Jdk.AGENT, "-cp", folder, "Epic");
    assertEquals(0, outcome.exit(), outcome::err);
    for (String part : List.of("CannotYieldException", "Epic.saga", "too large", "Split it")) {
      assertTrue(outcome.out().contains(part), outcome::out);
    }
    assertTrue(outcome.out().endsWith("verse in frame 1\n"), outcome::out);
  }

  private static String steps(String format) {
    return lines(WAITS, i -> String.format(format, i % LOCALS, (i * 7 + 3) % LOCALS));
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }
}
