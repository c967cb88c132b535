package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.launch.Options;
import java.util.ArrayList;
import java.util.List;

/** The packages and classes that the user leaves out. They match as the agent's option does. */
public final class Exclusions {
  public static final Exclusions NONE = new Exclusions(List.of());

  private final List<Options> options;

  private Exclusions(List<Options> options) {
    this.options = options;
  }

  /** Takes names such as {@code com.example.tools}, and refuses anything else. */
  public static Exclusions of(List<String> names) throws Refusal {
    List<Options> options = new ArrayList<>();
    for (String name : names) {
      if (name.contains(",")) {
        throw malformed(name);
      }
      try {
        options.add(Options.parse("exclude=" + name));
      } catch (IllegalArgumentException e) {
        throw malformed(name);
      }
    }
    return new Exclusions(options);
  }

  private static Refusal malformed(String name) {
    return new Refusal(
        "Cannot exclude '"
            + name
            + "'. Each exclusion names one package or class, such as com.example.tools.");
  }

  /** Takes an internal name. */
  boolean contain(String name) {
    return options.stream().anyMatch(option -> !option.test(name));
  }
}
