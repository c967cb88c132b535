package dev.coro;

/** Is told how far {@link Coroutines#during} has come. */
@FunctionalInterface
public interface Progress {
  /** Takes a fraction from 0 to 1. It may wait, though time goes on meanwhile. */
  @Yields
  void at(float fraction);
}
