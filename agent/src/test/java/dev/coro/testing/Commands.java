package dev.coro.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.agent.internal.cli.CommandLine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A workspace on which the jar's commands run, in the test's JVM. */
public abstract class Commands extends Workspace {
  /** Runs {@code Game.play} as a coroutine, and prints how many frames that took. */
  protected static final String MAIN =
      """
      public class Main {
        public static void main(String[] arguments) {
          Scheduler scheduler = new Scheduler();
          scheduler.start(() -> Game.play());
          while (!scheduler.isIdle()) scheduler.tick(0.1);
          System.out.println("frames " + scheduler.frame());
        }
      }
      """;

  protected static final String GAME =
      "class Game { static void play() { List.of(1, 2).forEach(n -> waitFrames(n)); } }";

  protected static Outcome coro(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        new CommandLine(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
            .run(Arrays.stream(words).map(String::valueOf).toList());
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Weaves, and fails on any warning. */
  protected Path weave(Path in, String out, Object... classPath) {
    coro("weave", in, at(out), "--class-path", Jdk.path(classPath)).quietLines();
    return at(out);
  }

  protected Path at(String name) {
    return folder.resolve(name);
  }

  protected Path jar(String name, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(at(name)))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return at(name);
  }

  /** Returns the files of a folder or jar, by name. */
  protected static Map<String, byte[]> files(Path archive) throws IOException {
    Map<String, byte[]> found = new TreeMap<>();
    try (FileSystem zip = Files.isDirectory(archive) ? null : FileSystems.newFileSystem(archive)) {
      Path root = zip == null ? archive : zip.getPath("/");
      for (String name : filesIn(root)) {
        found.put(name, Files.readAllBytes(root.resolve(name)));
      }
    }
    return found;
  }

  /** Returns {@link #files} in a form that can be compared. */
  protected static Map<String, String> content(Path archive) throws IOException {
    Map<String, String> content = new TreeMap<>();
    files(archive)
        .forEach((name, bytes) -> content.put(name, Base64.getEncoder().encodeToString(bytes)));
    return content;
  }

  /** Runs {@code Main} with no agent, and with the agent's jar on the plain class path. */
  protected Outcome play(Object... classPath) throws IOException, InterruptedException {
    return java("-cp", Jdk.path(Jdk.AGENT_JAR, Jdk.path(classPath)), "Main");
  }

  protected static void assertFrames(int frames, Outcome outcome) {
    assertEquals(List.of("frames " + frames), outcome.quietLines());
  }
}
