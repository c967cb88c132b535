package dev.coro.benchmarks;

import dev.coro.benchmarks.measure.Settings;
import dev.coro.benchmarks.plan.Row;
import dev.coro.benchmarks.plan.Selection;
import java.util.List;
import joptsimple.OptionException;
import joptsimple.OptionParser;
import joptsimple.OptionSet;
import joptsimple.OptionSpec;

/** What the user asked for. */
record CommandLine(boolean help, List<Row> rows, Settings settings) {
  static final String USAGE =
      """
      Usage: benchmarks/run [OPTION]... [ROW[:CONTENDER,...]]...

      Builds what has changed, measures, prints the tables, and writes results.md and
      chart.svg to benchmarks/target/results. JAVA_HOME picks the JDK.
      With no ROW it measures all the standard rows. A * in a ROW stands for any text.

        --small          leave out the rows with 100,000 coroutines or more
        --quick          one fork and three launches, for a first look
        --forks=N        JVMs for each figure (3)
        --millis=N       length of an iteration (150)
        --launches=N     launches for each start-up figure (6; three times that for the demo)
        --jvm=FLAG       add a flag to every measured JVM; may be repeated
        --prof=PROFILER  add a JMH profiler, such as stack or jfr; implies --verbose
        --verbose        show the output of JMH and its forks
        --help           show this, and the rows with their contenders

      Example: benchmarks/run --quick flat helper:coro,kotlin
      """;

  /** Throws {@link IllegalArgumentException} with a message for the user if they make no sense. */
  static CommandLine parse(String... args) {
    OptionParser parser = new OptionParser();
    List.of("small", "quick", "verbose", "help").forEach(parser::accepts);
    OptionSpec<String> forks = parser.accepts("forks").withRequiredArg();
    OptionSpec<String> millis = parser.accepts("millis").withRequiredArg();
    OptionSpec<String> launches = parser.accepts("launches").withRequiredArg();
    OptionSpec<String> jvm = parser.accepts("jvm").withRequiredArg();
    OptionSpec<String> profilers = parser.accepts("prof").withRequiredArg();
    OptionSpec<String> filters = parser.nonOptions();
    try {
      OptionSet options = parser.parse(args);
      boolean quick = options.has("quick");
      Settings settings =
          new Settings(
              count(options, forks, quick ? 1 : 3),
              count(options, millis, 150),
              count(options, launches, quick ? 3 : 6),
              options.valuesOf(jvm),
              options.valuesOf(profilers),
              options.has("verbose") || options.has(profilers));
      return new CommandLine(
          options.has("help"),
          Selection.of(options.valuesOf(filters), options.has("small")),
          settings);
    } catch (OptionException e) {
      throw new IllegalArgumentException(e.getMessage() + ". See --help.", e);
    }
  }

  private static int count(OptionSet options, OptionSpec<String> option, int fallback) {
    if (!options.has(option)) {
      return fallback;
    }
    String text = options.valueOf(option);
    if (!text.matches("[1-9][0-9]{0,6}")) {
      throw new IllegalArgumentException(
          "--%s takes a whole number from 1 to 9999999, not '%s'."
              .formatted(option.options().iterator().next(), text));
    }
    return Integer.parseInt(text);
  }
}
