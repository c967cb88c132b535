package dev.coro.language;

import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the sources under {@code resources/language}, and compiles with ECJ. */
public final class Fixtures {
  /** Where the full profile puts the jars that must stay off the tests' own class path. */
  public static final Path JARS = Jdk.ROOT.resolve("agent/target/language-jars");

  private static final Path SOURCES = Jdk.ROOT.resolve("agent/src/test/resources/language");

  private Fixtures() {}

  /** Returns the sources in some folders and below. */
  public static List<Path> sources(String... folders) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String folder : folders) {
      sources.addAll(files(SOURCES.resolve(folder), ".java"));
    }
    return sources;
  }

  public static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }

  /** Returns an empty folder under {@code target}, which is kept for a look after a failure. */
  public static Path folder(String name) throws IOException {
    Path folder = Files.createDirectories(Jdk.ROOT.resolve("agent/target/language").resolve(name));
    List<Path> old = files(folder, "");
    for (int i = old.size() - 1; i > 0; i--) {
      Files.delete(old.get(i));
    }
    return folder;
  }

  public static Path compileWithEcj(Path out, List<Path> sources)
      throws IOException, InterruptedException {
    List<Object> command = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-jar"));
    command.addAll(List.of(JARS.resolve("ecj.jar"), "-17", "-g", "-nowarn", "-proc:none"));
    command.addAll(List.of("-encoding", "UTF-8", "-cp", Jdk.AGENT_JAR, "-d", out));
    command.addAll(sources);
    Jdk.java(Files.createDirectories(out), command.toArray()).quietLines();
    return out;
  }
}
