package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The agent's options. As a predicate, it tells whether a class is to be woven. */
public final class Options implements Predicate<String> {
  private static final String VALID =
      "The valid options, separated by commas, are: include=PACKAGE and exclude=PACKAGE (both may be repeated), verbose, dump=DIR, saves.";

  private final List<String> includes = new ArrayList<>();
  private final List<String> excludes = new ArrayList<>();
  private boolean saves;
  private boolean verbose;
  private @Nullable File dump;

  private Options() {}

  /**
   * Parses what follows the equals sign of {@code -javaagent}.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Options parse(@Nullable String text) {
    Options options = new Options();
    if (text == null || text.isEmpty()) {
      return options;
    }
    for (String option : text.split(",", -1)) {
      int equals = option.indexOf('=');
      String value = option.substring(equals + 1);
      switch (equals < 0 ? option.strip() : option.substring(0, equals + 1).strip()) {
        case "saves" -> options.saves = true;
        case "verbose" -> options.verbose = true;
        case "include=" -> options.includes.add(prefix(option, value));
        case "exclude=" -> options.excludes.add(prefix(option, value));
        case "dump=" -> {
          if (value.isBlank() || options.dump != null) {
            throw new IllegalArgumentException(
                "The agent option '" + option + "' must name one folder, once. " + VALID);
          }
          options.dump = new File(value);
        }
        default ->
            throw new IllegalArgumentException(
                "Unknown or malformed agent option '" + option + "'. " + VALID);
      }
    }
    return options;
  }

  /** Returns whether classes get what saves need even if no class that is known mentions saves. */
  boolean saves() {
    return saves;
  }

  boolean isVerbose() {
    return verbose;
  }

  @Nullable File dump() {
    return dump;
  }

  /** Takes an internal name. An exclusion wins over an inclusion. */
  @Override
  public boolean test(String name) {
    return RuntimeNames.isRuntime(name)
        || ((includes.isEmpty() || matches(includes, name)) && !matches(excludes, name));
  }

  /** A prefix matches whole names: a package and those below it, or a class and those inside it. */
  private static boolean matches(List<String> prefixes, String name) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)
          && (name.length() == prefix.length()
              || "/$".indexOf(name.charAt(prefix.length())) >= 0)) {
        return true;
      }
    }
    return false;
  }

  private static String prefix(String option, String value) {
    String prefix = value.strip().replace('.', '/');
    prefix = prefix.endsWith("/*") ? prefix.substring(0, prefix.length() - 1) : prefix;
    prefix = prefix.endsWith("/") ? prefix.substring(0, prefix.length() - 1) : prefix;
    boolean valid = !prefix.isEmpty() && !prefix.startsWith("/") && !prefix.contains("//");
    for (int i = 0; i < prefix.length(); i = prefix.offsetByCodePoints(i, 1)) {
      valid &= prefix.charAt(i) == '/' || Character.isJavaIdentifierPart(prefix.codePointAt(i));
    }
    if (!valid) {
      throw new IllegalArgumentException(
          "The agent option '"
              + option
              + "' must name one package, such as com.example.game. "
              + VALID);
    }
    return prefix;
  }
}
