package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.LinkTarget;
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

/** What follows a command's name: its paths, and its options. */
record Arguments(
    List<String> operands,
    List<Path> classPath,
    Exclusions exclusions,
    boolean saves,
    LinkOptions linking) {
  private static final Set<String> CLASS_PATH = Set.of("--class-path", "-classpath", "-cp");

  /**
   * Parses the words.
   *
   * @param expected the names of the paths, for messages
   * @param links whether the options are those of the linker
   */
  static Arguments parse(List<String> words, List<String> expected, boolean links)
      throws IOException {
    List<String> paths = new ArrayList<>();
    LinkTarget target = LinkTarget.JVM;
    boolean stripsNames = false;
    List<Path> classPath = new ArrayList<>();
    List<String> excluded = new ArrayList<>();
    boolean saves = false;
    Deque<String> rest = new ArrayDeque<>(words);
    while (!rest.isEmpty()) {
      String word = rest.remove();
      String option = word.startsWith("--") ? word.split("=", 2)[0] : word;
      if (CLASS_PATH.contains(option)) {
        expand(valueOf(option, word, rest, "a path"), classPath);
      } else if (links && option.equals("--for")) {
        target = LinkTarget.named(valueOf(option, word, rest, "teavm or android"));
      } else if (links && word.equals("--strip-names")) {
        stripsNames = true;
      } else if (!links && option.equals("--exclude")) {
        excluded.add(valueOf(option, word, rest, "a package or class"));
      } else if (!links && word.equals("--saves")) {
        saves = true;
      } else if (word.startsWith("-")) {
        throw misuse("There is no option " + word);
      } else if (paths.size() == expected.size()) {
        throw misuse("'" + word + "' is one argument too many");
      } else if (word.isEmpty()) {
        throw misuse(expected.get(paths.size()) + " is empty");
      } else {
        paths.add(word);
      }
    }
    if (paths.size() < expected.size()) {
      throw misuse(expected.get(paths.size()) + " is missing");
    }
    return new Arguments(
        paths, classPath, Exclusions.of(excluded), saves, new LinkOptions(target, stripsNames));
  }

  Path path(int index) {
    return Path.of(operands.get(index));
  }

  /** Returns the entries of an operand that is a class path. */
  List<Path> entries(int index) throws IOException {
    List<Path> entries = new ArrayList<>();
    expand(operands.get(index), entries);
    return entries;
  }

  /** Returns what follows an option's equals sign, or else the next word. */
  private static String valueOf(String option, String word, Deque<String> rest, String what)
      throws Refusal {
    if (!word.equals(option)) {
      return word.substring(option.length() + 1);
    } else if (rest.isEmpty()) {
      throw misuse(option + " needs " + what);
    }
    return rest.remove();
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
