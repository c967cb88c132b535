package dev.coro.benchmarks.saving;

/** One contender's game, and its way to store it. */
public interface Game {
  void tick();

  /** Of all the units. */
  long checksum();

  byte[] save();

  /** Makes a second game from what {@link #save} gave. */
  Game load(byte[] file);

  /** Copies the state in memory, and returns the game that goes on from the copy. */
  Game rewind();

  /**
   * Checks that this game, after {@code ticks}, plays on as state machines that were never stored.
   */
  default void verify(Cargo cargo, int size, int ticks) {
    Game model = new KryoGame(cargo, size);
    for (int i = 0; i < ticks; i++) {
      model.tick();
    }
    for (int i = 0; i < 20; i++) {
      model.tick();
      tick();
    }
    if (checksum() != model.checksum()) {
      throw new IllegalStateException("The stored game of " + cargo + " plays on differently");
    }
  }
}
