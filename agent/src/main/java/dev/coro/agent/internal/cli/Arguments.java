package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.Refusal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What follows a command's name: its paths, and the class path. */
record Arguments(List<Path> paths, List<Path> classPath) {
  private static final String OPTION = "--class-path";
  private static final Set<String> SPELLINGS = Set.of(OPTION, "-classpath", "-cp");

  /**
   * Parses the words.
   *
   * @param expected the names of the paths, for messages
   */
  static Arguments parse(List<String> words, List<String> expected) throws IOException {
    List<Path> paths = new ArrayList<>();
    List<Path> classPath = new ArrayList<>();
    Deque<String> rest = new ArrayDeque<>(words);
    for (String word = rest.poll(); word != null; word = rest.poll()) {
      if (SPELLINGS.contains(word)) {
        if (rest.isEmpty()) {
          throw misuse(word + " needs a path");
        }
        expand(rest.remove(), classPath);
      } else if (word.startsWith(OPTION + "=")) {
        expand(word.substring(OPTION.length() + 1), classPath);
      } else if (word.startsWith("-")) {
        throw misuse("There is no option " + word);
      } else if (paths.size() == expected.size()) {
        throw misuse("'" + word + "' is one argument too many");
      } else if (word.isEmpty()) {
        throw misuse(expected.get(paths.size()) + " is empty");
      } else {
        paths.add(Path.of(word));
      }
    }
    if (paths.size() < expected.size()) {
      throw misuse(expected.get(paths.size()) + " is missing");
    }
    return new Arguments(paths, classPath);
  }

  static Refusal misuse(String what) {
    return new Refusal(what + ".\n" + CommandLine.USAGE.stripTrailing());
  }

  /** As for {@code java}, a last part of {@code *} stands for the jars of that folder. */
  private static void expand(String path, List<Path> into) throws IOException {
    for (String entry : path.split(File.pathSeparator, -1)) {
      File file = new File(entry);
      File folder = file.getAbsoluteFile().getParentFile();
      if (file.getName().equals("*") && folder != null && folder.isDirectory()) {
        try (Stream<Path> files = Files.list(folder.toPath())) {
          files
              .filter(jar -> jar.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
              .sorted()
              .forEach(into::add);
        }
      } else if (!entry.isEmpty()) {
        into.add(Path.of(entry));
      }
    }
  }
}
