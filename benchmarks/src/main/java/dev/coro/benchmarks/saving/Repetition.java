package dev.coro.benchmarks.saving;

/** A game some frames in, with which one chore is done again and again. */
public final class Repetition {
  private static final int TICKS = 7;

  private final Chore chore;
  private final Cargo cargo;
  private final int size;
  private Game game;
  private byte[] file;

  /** The game is {@link CoroGame} or {@link KryoGame}, just made with this cargo and size. */
  public Repetition(Game game, Chore chore, Cargo cargo, int size) {
    this.game = game;
    this.chore = chore;
    this.cargo = cargo;
    this.size = size;
    for (int i = 0; i < TICKS; i++) {
      game.tick();
    }
    file = game.save();
  }

  public void doChore() {
    switch (chore) {
      case SAVE -> file = game.save();
      case LOAD -> game = game.load(file);
      case REWIND -> game = game.rewind();
    }
  }

  public int fileSize() {
    return file.length;
  }

  /** Checks what the last chore made. */
  public void verify() {
    (chore == Chore.SAVE ? game.load(file) : game).verify(cargo, size, TICKS);
  }
}
