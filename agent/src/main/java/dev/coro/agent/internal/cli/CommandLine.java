package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Application;
import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.ahead.Review;
import dev.coro.internal.frame.Contract;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs {@code weave}, {@code link} and {@code check}. Results go to one stream, warnings and errors
 * to another.
 */
public final class CommandLine {
  static final String USAGE =
      """
      Usage: java -jar coro-agent.jar weave IN OUT [--class-path PATH] [--exclude NAME]... [--saves]
             java -jar coro-agent.jar link IN OUT [--class-path PATH] [--for teavm|android] [--strip-names]
             java -jar coro-agent.jar check IN [--class-path PATH] [--exclude NAME]...

        weave         writes a copy of IN that runs with no agent
        link          writes IN and the runtime as plain classes, for TeaVM, Android and obfuscators
        check         lists the waits that are certain to fail, and exits with 1 if there are any
        IN, OUT       folders or jars; for link, IN is a class path of them
        --class-path  what IN depends on; it is read, but not woven
        --exclude     a package or class of IN to leave as it is
        --saves       adds what saved games need, even if neither IN nor PATH uses dev.coro.save
        --for         adds what that platform lacks
        --strip-names leaves out the names that traces and dumps show
        --version     prints the release, and the version of its contract

      As an agent: java -javaagent:coro-agent.jar ...
      """;

  private static final int FOUND = 1;
  private static final int REFUSED = 2;

  private final PrintStream out;
  private final PrintStream err;

  public CommandLine(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  /** Runs a command, and returns its exit status. */
  public int run(List<String> words) {
    try {
      if (words.isEmpty()) {
        throw Arguments.misuse("A command is missing");
      }
      List<String> rest = words.subList(1, words.size());
      return switch (words.contains("--help") ? "help" : words.get(0)) {
        case "weave" -> weave(Arguments.parse(rest, List.of("IN", "OUT"), false));
        case "link" -> link(Arguments.parse(rest, List.of("IN", "OUT"), true));
        case "check" -> check(Arguments.parse(rest, List.of("IN"), false));
        case "help", "-h" -> print(USAGE.stripTrailing());
        case "--version" ->
            print("coro " + Contract.RELEASE + " (contract " + Contract.VERSION + ")");
        default -> throw Arguments.misuse("There is no command '" + words.get(0) + "'");
      };
    } catch (Refusal | InvalidPathException e) {
      err.println("error: " + e.getMessage());
    } catch (IOException | UncheckedIOException e) {
      err.println("error: Cannot read a file (" + e + "). Check its permissions.");
    }
    return REFUSED;
  }

  private int weave(Arguments arguments) throws IOException {
    try (Program program = open(arguments)) {
      Review review = program.review();
      Path target = arguments.path(1);
      if (arguments.saves()) {
        program.assumeSaves();
      }
      int changed = program.weaveTo(target);
      warn(review, arguments);
      review.findings().forEach(finding -> err.println(finding.describe("warning: ")));
      return print("Wrote " + target + ". Classes changed: " + changed + ".");
    }
  }

  private int link(Arguments arguments) throws IOException {
    warnOfMissing(arguments.classPath());
    try (Application application =
        Application.open(
            arguments.entries(0), arguments.classPath(), arguments.linking(), this::warn)) {
      Review review = application.review();
      int written = application.linkTo(arguments.path(1));
      review.warnings(library -> "Move it from --class-path to IN.").forEach(this::warn);
      review.findings().forEach(finding -> err.println(finding.describe("warning: ")));
      return print("Wrote " + arguments.path(1) + ". Classes: " + written + ".");
    }
  }

  private int check(Arguments arguments) throws IOException {
    try (Program program = open(arguments)) {
      Review review = program.review();
      warn(review, arguments);
      review.findings().forEach(finding -> out.println(finding.describe("")));
      return review.findings().isEmpty() ? 0 : FOUND;
    }
  }

  private void warnOfMissing(List<Path> classPath) {
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        warn("The class path has " + entry + ", which does not exist.");
      }
    }
  }

  private Program open(Arguments arguments) throws IOException {
    warnOfMissing(arguments.classPath());
    return Program.open(
        arguments.path(0), arguments.classPath(), arguments.exclusions(), this::warn);
  }

  private void warn(Review review, Arguments arguments) {
    review.warnings(library -> howToWeave(library, arguments)).forEach(this::warn);
  }

  private static String howToWeave(Path library, Arguments arguments) {
    return "Weave it too, and ship the result in its place: run weave with "
        + library.getFileName()
        + " as IN, and with "
        + arguments.path(0)
        + " and the other libraries as --class-path.";
  }

  private void warn(String message) {
    err.println("warning: " + message);
  }

  private int print(String text) {
    out.println(text);
    return 0;
  }
}
