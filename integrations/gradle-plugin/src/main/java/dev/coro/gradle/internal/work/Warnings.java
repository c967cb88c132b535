package dev.coro.gradle.internal.work;

import dev.coro.agent.internal.ahead.Review;
import dev.coro.agent.internal.ahead.UnwovenLibrary;
import dev.coro.gradle.internal.work.Libraries.Library;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gradle.api.logging.Logging;

/** Logs a job's warnings, each once, with their fixes in a build script's terms. */
final class Warnings {
  private static final Pattern IN = Pattern.compile("\\bIN\\b");

  private final Libraries libraries;
  private final Set<String> said = new HashSet<>();

  Warnings(Libraries libraries) {
    this.libraries = libraries;
  }

  /** The linker words its fixes for the command line. */
  static String explain(String message) {
    return IN.matcher(message).find()
        ? message + " Here IN is the project's jar, its modules, and what coro.dependencies names."
        : message;
  }

  void say(String message) {
    if (said.add(message)) {
      Logging.getLogger(Warnings.class).warn("warning: {}", explain(message));
    }
  }

  /** Says all but the findings, and what concerns a library that is taken, or the input itself. */
  void sayAllButFindings(Review review, File input) {
    List<UnwovenLibrary> left =
        review.libraries().stream()
            .filter(each -> !isSame(input, each.path()))
            .filter(each -> at(each.path()).filter(libraries::isTaken).isEmpty())
            .toList();
    new Review(review.findings(), left, review.others())
        .warnings(this::howToTake)
        .forEach(this::say);
  }

  void sayAll(Review review, File input) {
    sayAllButFindings(review, input);
    review.findings().forEach(finding -> say(finding.describe("")));
  }

  private String howToTake(Path library) {
    return at(library)
        .map(each -> "Name it in the build script: coro.dependencies.add(\"" + each.name() + "\").")
        .orElse(
            "It is not on the runtime class path: mark the method that it calls with @Yields, and weave it.");
  }

  private Optional<Library> at(Path path) {
    return libraries.all().stream().filter(each -> isSame(each.file(), path)).findFirst();
  }

  private static boolean isSame(File file, Path path) {
    try {
      return file.exists() && Files.isSameFile(file.toPath(), path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
