package dev.coro.language.random;

import java.util.List;
import java.util.stream.Stream;

/**
 * What code may use at one place of a random program.
 *
 * @param labels of the loops that it may break or continue
 * @param returns what it may return, or null where it may not
 * @param depth how much deeper it may nest
 */
record Context(List<Local> locals, List<String> labels, Kind returns, int depth, Place place) {
  enum Place {
    METHOD,
    LAMBDA,
    SWITCH_EXPRESSION
  }

  record Local(String name, Kind kind, boolean mutable) {}

  Context with(Local local) {
    return new Context(append(locals, local), labels, returns, depth, place);
  }

  Context inLoop(String label) {
    return new Context(locals, append(labels, label), returns, depth, place);
  }

  Context deeper() {
    return new Context(locals, labels, returns, depth - 1, place);
  }

  Context inSwitchExpression() {
    return new Context(locals, List.of(), null, depth, Place.SWITCH_EXPRESSION);
  }

  Context inLambda(Kind result) {
    return new Context(
        locals.stream().filter(local -> !local.mutable()).toList(),
        List.of(),
        result,
        depth,
        Place.LAMBDA);
  }

  private static <T> List<T> append(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
