package dev.coro.language;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.agent.internal.ahead.Application;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.LinkTarget;
import dev.coro.internal.platform.Linked;
import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;

/**
 * The traces of one program, with plain Java as the oracle: once with waits that only count and no
 * agent, and once with real waits. Three copies with different choices run interleaved, the last of
 * which is stopped on the way. Every entry of a trace has its frame.
 */
public record Comparison(String program, List<String> plain, List<String> real) {
  /** For a JVM that runs too briefly to gain from C2. */
  public static final String QUICK = "-XX:TieredStopAtLevel=1";

  private static final int COPIES = 3;
  private static Path countingWaits;

  /** Returns the sources that programs must be compiled with. */
  public static List<Path> harness() throws IOException {
    return Fixtures.sources("harness/common", "harness/real");
  }

  /** Runs all programs in two JVMs. The options are for the one with the agent. */
  public static List<Comparison> run(Path classes, List<String> programs, String... options)
      throws IOException, InterruptedException {
    return with(
        traces(classes, programs, List.of(options), Jdk.AGENT, "-cp", classes, "Interleaved"),
        classes,
        programs);
  }

  /** As {@link #run}, but the real run is saved and loaded, or rewound, at random frames. */
  public static List<Comparison> runWithSaves(Path classes, List<String> programs)
      throws IOException, InterruptedException {
    String against = Jdk.path(classes, Jdk.AGENT_JAR);
    Path saving =
        Jdk.compile(Fixtures.folder("saving"), Fixtures.sources("harness/saving"), "-cp", against);
    String path = Jdk.path(classes, saving);
    return with(
        traces(classes, programs, List.of(QUICK), Jdk.AGENT, "-cp", path, "Interrupted"),
        classes,
        programs);
  }

  /** As {@link #run}, with the classes linked and nothing else on the class path. */
  public static List<Comparison> runLinked(Path classes, List<String> programs)
      throws IOException, InterruptedException {
    Path jar = classes.resolveSibling(classes.getFileName() + "-linked.jar");
    LinkOptions options = new LinkOptions(LinkTarget.JVM, false);
    try (Application application =
        Application.open(List.of(classes), List.of(), options, Assertions::fail)) {
      application.linkTo(jar);
    }
    // The one difference that a program can see.
    String marker = ", " + Linked.Receiver.class;
    List<String> real = traces(classes, programs, List.of(QUICK), "-cp", jar, "Interleaved");
    return with(real.stream().map(line -> line.replace(marker, "")).toList(), classes, programs);
  }

  private static List<Comparison> with(List<String> real, Path classes, List<String> programs)
      throws IOException, InterruptedException {
    String path = Jdk.path(countingWaits(), classes, Jdk.AGENT_JAR);
    List<String> plain = traces(classes, programs, List.of(QUICK), "-cp", path, "OneByOne");
    return IntStream.range(0, programs.size())
        .mapToObj(
            i ->
                new Comparison(
                    programs.get(i),
                    plain.subList(COPIES * i, COPIES * (i + 1)),
                    real.subList(COPIES * i, COPIES * (i + 1))))
        .toList();
  }

  public void assertEqual() {
    for (int copy = 0; copy < COPIES; copy++) {
      String expected = plain.get(copy);
      String actual = real.get(copy);
      int same = 0;
      while (same < Math.min(expected.length(), actual.length())
          && expected.charAt(same) == actual.charAt(same)) {
        same++;
      }
      int from = Math.max(0, same - 100);
      assertEquals(expected.substring(from), actual.substring(from), program + ", copy " + copy);
    }
  }

  /** Also fails if the program did not wait, or did not get to its end. */
  public void assertEqualAndComplete() {
    assertTrue(plain.get(0).endsWith(":end "), program + " failed: " + plain.get(0));
    assertFalse(plain.get(0).endsWith(" 0:end "), program + " never waited");
    assertEqual();
  }

  private static synchronized Path countingWaits() throws IOException {
    if (countingWaits == null) {
      countingWaits =
          Jdk.compile(
              Fixtures.folder("counting-waits"),
              Fixtures.sources("harness/plain", "harness/common"));
    }
    return countingWaits;
  }

  private static List<String> traces(
      Path folder, List<String> programs, List<String> options, Object... launch)
      throws IOException, InterruptedException {
    List<Object> command = new ArrayList<>(options);
    command.add("-XX:+UseSerialGC");
    command.addAll(List.of(launch));
    command.addAll(programs);
    List<String> lines = Jdk.java(folder, command.toArray()).quietLines();
    assertEquals(COPIES * programs.size(), lines.size(), () -> String.join("\n", lines));
    return lines;
  }
}
