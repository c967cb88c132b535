package dev.coro.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledForJreRange;

/** Puts a fixture for each construct of the language, from each compiler, through a comparison. */
class ConstructsIT {
  @TestFactory
  Stream<DynamicTest> javac() throws Exception {
    return compare(Jdk.compile(Fixtures.folder("javac"), all()), all(), Comparison.QUICK);
  }

  @TestFactory
  Stream<DynamicTest> linked() throws Exception {
    return tests(
        Comparison.runLinked(Jdk.compile(Fixtures.folder("linked"), all()), programs(all())));
  }

  /** Such classes have no nestmates, and refer to their lambdas' bodies in another way. */
  @TestFactory
  Stream<DynamicTest> linkedForJava8() throws Exception {
    Path out = Jdk.compile(Fixtures.folder("linked-8"), Comparison.harness());
    List<Path> sources = Fixtures.sources("java8");
    return tests(Comparison.runLinked(javac(out, sources, "--release", "8"), programs(sources)));
  }

  @TestFactory
  Stream<DynamicTest> javacWithoutDebugInformation() throws Exception {
    Path out = Fixtures.folder("javac-bare");
    return compare(javac(out, all(), "-g:none"), all(), Comparison.QUICK);
  }

  @TestFactory
  Stream<DynamicTest> javacForJava8() throws Exception {
    Path out = Jdk.compile(Fixtures.folder("javac-8"), Comparison.harness());
    List<Path> sources = Fixtures.sources("java8");
    return compare(javac(out, sources, "--release", "8"), sources, Comparison.QUICK);
  }

  @TestFactory
  @Tag("full")
  Stream<DynamicTest> ecj() throws Exception {
    // What ECJ makes of the fixtures under "javac" does not verify even with no agent.
    List<Path> sources = Fixtures.sources("java8", "java17");
    sources.addAll(Comparison.harness());
    Path out = Fixtures.compileWithEcj(Fixtures.folder("ecj"), sources);
    return compare(out, sources, Comparison.QUICK);
  }

  @TestFactory
  @Tag("full")
  Stream<DynamicTest> compiledByTheJitAtOnce() throws Exception {
    return compare(Jdk.compile(Fixtures.folder("xcomp"), all()), all(), "-Xcomp");
  }

  @TestFactory
  @EnabledForJreRange(minVersion = 25)
  Stream<DynamicTest> java25() throws Exception {
    List<Path> sources = Fixtures.sources("java8", "java17", "javac", "java25");
    sources.addAll(Comparison.harness());
    Path out = Jdk.compile(Fixtures.folder("javac-25"), sources, "--release", "25");
    return compare(out, sources, Comparison.QUICK);
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void compactSourceFileWithInstanceMain() throws Exception {
    Path source = Fixtures.sources("compact").get(0);
    assertEquals(
        List.of("1 hello", "2 hello"),
        Jdk.java(Fixtures.folder("compact"), Jdk.AGENT, "-cp", Jdk.AGENT_JAR, source).quietLines());
  }

  private static List<Path> all() throws IOException {
    List<Path> sources = Fixtures.sources("java8", "java17", "javac");
    sources.addAll(Comparison.harness());
    return sources;
  }

  /** Compiles with no {@code -g}, which no later option can take back. */
  private static Path javac(Path out, List<Path> sources, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-proc:none", "-Xlint:-options", "-encoding", "UTF-8"));
    arguments.addAll(List.of("-cp", Jdk.path(Jdk.AGENT_JAR, out), "-d", out.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    assertEquals(
        0,
        java.util.spi.ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(System.out, System.err, arguments.toArray(String[]::new)));
    return out;
  }

  private static Stream<DynamicTest> compare(Path classes, List<Path> sources, String option)
      throws Exception {
    return tests(Comparison.run(classes, programs(sources), option));
  }

  private static List<String> programs(List<Path> sources) throws IOException {
    List<String> programs = new ArrayList<>();
    for (Path source : sources) {
      if (Files.readString(source).contains("implements Trace.Program")) {
        programs.add(source.getFileName().toString().replace(".java", ""));
      }
    }
    return programs;
  }

  private static Stream<DynamicTest> tests(List<Comparison> results) {
    return results.stream()
        .map(result -> dynamicTest(result.program(), result::assertEqualAndComplete));
  }
}
