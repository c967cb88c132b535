package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.check.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What is wrong with a program.
 *
 * @param findings the waits that fail however the program is run, by file and line
 * @param libraries those that have to be woven too, if the program is to run with no agent
 * @param others what else may make a wait fail once the program is woven, each with its fix
 */
public record Review(List<Finding> findings, List<UnwovenLibrary> libraries, List<String> others) {
  /**
   * Returns all but the findings, as text.
   *
   * @param howToWeave gives the sentence that says how the tool at hand weaves a library
   */
  public List<String> warnings(Function<Path, String> howToWeave) {
    return Stream.concat(
            others.stream(),
            libraries.stream().map(library -> library.describe(howToWeave.apply(library.path()))))
        .toList();
  }
}
