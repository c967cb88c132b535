package dev.coro.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A test's own folder, in which it compiles programs, packs them and launches them. */
public abstract class Workspace {
  private static final String IMPORTS =
      "import static dev.coro.Coroutines.*; import dev.coro.*; import java.util.*;";
  private static final Pattern PACKAGE = Pattern.compile("^package [\\w.]+;");
  private static final Pattern TYPE = Pattern.compile("(?:class|interface) (\\w+)");

  /** Runs a routine to its end, and prints how many frames that took. */
  private static final String PLAY =
      """
      static void play(Routine routine) {
        Scheduler scheduler = new Scheduler();
        scheduler.start(routine);
        while (!scheduler.isIdle()) scheduler.tick(0.1);
        System.out.println("frames " + scheduler.frame());
      }
      """
          .replace('\n', ' ');

  @TempDir protected Path folder;

  /** Returns a jar that the build has fetched for these tests. */
  protected static Path tool(String artifact) {
    return Jdk.ROOT.resolve("agent/target/tools/" + artifact + ".jar");
  }

  /** Returns the number of the first line of a source that holds a text. */
  protected static int lineOf(String source, String text) {
    return (int) source.substring(0, source.indexOf(text) + 1).lines().count();
  }

  /**
   * Writes a source file. Without moving a line, it adds the usual imports, and puts the method
   * {@code play} where the source says {@code PLAY}.
   */
  protected Path source(String root, String text) throws IOException {
    Matcher type = TYPE.matcher(text);
    if (!type.find()) {
      return write(root + "/module-info.java", text);
    }
    Matcher header = PACKAGE.matcher(text);
    int end = header.find() ? header.end() : 0;
    return write(
        root + "/" + type.group(1) + ".java",
        text.substring(0, end) + IMPORTS + text.substring(end).replace("PLAY", PLAY));
  }

  protected Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  protected Path compile(String out, String... sources) throws IOException {
    return compile(out, List.of(), sources);
  }

  protected Path compile(String out, List<String> options, String... sources) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String text : sources) {
      files.add(source("sources/" + out, text));
    }
    return Jdk.compile(folder.resolve(out), files, options.toArray(String[]::new));
  }

  /** Returns the compiler's options for more entries on its class path. */
  protected static List<String> against(Object... entries) {
    return List.of("-cp", Jdk.path(Jdk.AGENT_JAR, Jdk.path(entries)));
  }

  /** Packs folders and unpacked jars into a jar, whose manifest gets these lines. */
  protected Path jar(String name, String manifest, Path... contents) throws IOException {
    Path jar = folder.resolve(name);
    Files.createDirectories(jar.getParent());
    byte[] lines = ("Manifest-Version: 1.0\n" + manifest + "\n").getBytes(StandardCharsets.UTF_8);
    try (JarOutputStream out =
        new JarOutputStream(
            Files.newOutputStream(jar), new Manifest(new ByteArrayInputStream(lines)))) {
      for (Path content : contents) {
        try (FileSystem zip =
            Files.isDirectory(content) ? null : FileSystems.newFileSystem(content)) {
          Path root = zip == null ? content : zip.getPath("/");
          for (String file : filesIn(root)) {
            if (zip == null || !file.startsWith("META-INF/")) {
              out.putNextEntry(new JarEntry(file));
              Files.copy(root.resolve(file), out);
            }
          }
        }
      }
    }
    return jar;
  }

  /** Returns the relative names of all files below a folder, sorted. */
  protected static List<String> filesIn(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> root.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }

  protected Outcome java(Object... arguments) throws IOException, InterruptedException {
    return Jdk.java(folder, arguments);
  }

  protected static void assertContains(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), () -> "No \"" + part + "\" in:\n" + text);
    }
  }

  /** Returns what coro printed to standard error, where the JVM and other tools print too. */
  protected static List<String> warnings(Outcome outcome) {
    return outcome.err().lines().filter(line -> line.startsWith("[coro]")).toList();
  }

  /** Checks the exit code and the output, whatever is on standard error. */
  protected static void assertPrinted(Outcome outcome, String... lines) {
    assertEquals(List.of(lines), outcome.out().lines().toList(), outcome.err());
    assertEquals(0, outcome.exit(), outcome.err());
  }
}
