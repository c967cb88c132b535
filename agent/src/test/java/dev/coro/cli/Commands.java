package dev.coro.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.agent.internal.cli.CommandLine;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test its own folder, and runs the jar's commands on it in the test's JVM. */
abstract class Commands {
  /** Runs {@code Game.play} as a coroutine, and prints how many frames that took. */
  static final String MAIN =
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

  static final String GAME =
      "class Game { static void play() { List.of(1, 2).forEach(n -> waitFrames(n)); } }";

  private static final String IMPORTS =
      "import static dev.coro.Coroutines.*; import dev.coro.*; import java.util.*;";
  private static final Pattern PACKAGE = Pattern.compile("^package [\\w.]+;");
  private static final Pattern TYPE = Pattern.compile("(?:class|interface) (\\w+)");

  @TempDir Path folder;

  static Outcome coro(Object... words) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        new CommandLine(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8))
            .run(Arrays.stream(words).map(String::valueOf).toList());
    return new Outcome(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Weaves, and fails on any warning. */
  Path weave(Path in, String out, Object... classPath) {
    coro("weave", in, at(out), "--class-path", Jdk.path(classPath)).quietLines();
    return at(out);
  }

  Path at(String name) {
    return folder.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(at(name).getParent());
    return Files.writeString(at(name), text);
  }

  Path compile(String out, String... sources) throws IOException {
    return compile(out, List.of(), sources);
  }

  /** Compiles sources, to which it adds the usual imports without moving a line. */
  Path compile(String out, List<String> options, String... sources) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String text : sources) {
      Matcher type = TYPE.matcher(text);
      Matcher header = PACKAGE.matcher(text);
      int end = header.find() ? header.end() : 0;
      files.add(
          type.find()
              ? write(
                  "sources/" + out + "/" + type.group(1) + ".java",
                  text.substring(0, end) + IMPORTS + text.substring(end))
              : write("sources/" + out + "/module-info.java", text));
    }
    return Jdk.compile(at(out), files, options.toArray(String[]::new));
  }

  static List<String> against(Path library) {
    return List.of("-cp", Jdk.path(Jdk.AGENT_JAR, library));
  }

  Path jar(String name, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(at(name)))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return at(name);
  }

  /** Returns the files of a folder or jar, by name. */
  static Map<String, byte[]> files(Path archive) throws IOException {
    Map<String, byte[]> found = new TreeMap<>();
    try (FileSystem zip = Files.isDirectory(archive) ? null : FileSystems.newFileSystem(archive)) {
      Path root = zip == null ? archive : zip.getPath("/");
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) {
          found.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
        }
      }
    }
    return found;
  }

  /** Returns {@link #files} in a form that can be compared. */
  static Map<String, String> content(Path archive) throws IOException {
    Map<String, String> content = new TreeMap<>();
    files(archive)
        .forEach((name, bytes) -> content.put(name, Base64.getEncoder().encodeToString(bytes)));
    return content;
  }

  Outcome java(Object... arguments) throws IOException, InterruptedException {
    return Jdk.java(folder, arguments);
  }

  /** Runs {@code Main} with no agent, and with the agent's jar on the plain class path. */
  Outcome play(Object... classPath) throws IOException, InterruptedException {
    return java("-cp", Jdk.path(Jdk.AGENT_JAR, Jdk.path(classPath)), "Main");
  }

  static void assertFrames(int frames, Outcome outcome) {
    assertEquals(List.of("frames " + frames), outcome.quietLines());
  }

  static void assertContains(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "No \"" + part + "\" in:\n" + text);
    }
  }
}
