package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.check.Passage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A folder or jar of the class path through which a wait is reached, and that is not woven for it.
 *
 * @param passages one for each method by which it is entered
 */
public record UnwovenLibrary(Path path, List<Passage> passages) {
  private static final int METHODS_SHOWN = 8;
  private static final int CHAINS_SHOWN = 3;

  String describe(String howToWeave) {
    String methods =
        passages.stream()
            .map(Passage::method)
            .limit(METHODS_SHOWN)
            .collect(Collectors.joining(", "));
    if (passages.size() > METHODS_SHOWN) {
      methods += " and " + (passages.size() - METHODS_SHOWN) + " more";
    }
    StringBuilder text = new StringBuilder("A wait is reached through ");
    text.append(methods).append(" in ").append(path);
    text.append(", which is not woven for it. With no agent, that wait fails. ").append(howToWeave);
    String between = "";
    for (Passage passage : passages.subList(0, Math.min(CHAINS_SHOWN, passages.size()))) {
      text.append(between).append(passage.trace());
      between = System.lineSeparator() + "  and";
    }
    return text.toString();
  }
}
