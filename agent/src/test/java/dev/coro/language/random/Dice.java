package dev.coro.language.random;

import java.util.List;
import java.util.SplittableRandom;

/** The choices and the fresh names of one program. They follow from its seed alone. */
final class Dice {
  private final SplittableRandom random;
  private int names;

  Dice(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String of(String... choices) {
    return pick(List.of(choices));
  }

  Kind kind() {
    return pick(List.of(Kind.values()));
  }

  Kind number() {
    return pick(List.of(Kind.values()).stream().filter(Kind::isNumber).toList());
  }

  String name() {
    return "v" + names++;
  }
}
