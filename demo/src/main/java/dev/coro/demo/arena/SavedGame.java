package dev.coro.demo.arena;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Game;
import dev.coro.save.SaveException;
import dev.coro.save.Saves;
import dev.coro.save.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Saves, loads and rewinds a game. This is all that it takes: the scripts know nothing of it. Call
 * it between frames.
 */
final class SavedGame {
  private record Moment(long frame, Snapshot snapshot) {}

  private static final int CROWD = 2000;
  private static final int MOST_MOMENTS = 50;

  /** What touches files or the window is in other packages, where a forged save cannot reach. */
  private final Saves saves =
      Saves.builder().allow(Stage.class.getPackageName(), Game.class.getPackageName()).build();

  private final Scheduler scheduler;
  private final Deque<Moment> past = new ArrayDeque<>();
  private Game game;

  SavedGame(Scheduler scheduler, Game game) {
    this.scheduler = scheduler;
    this.game = game;
  }

  /** Returns the game that runs now. A load makes a new one; a rewind keeps it. */
  Game game() {
    return game;
  }

  void save(Path file) throws IOException {
    try {
      SaveFile.write(file, saves.save(scheduler, game));
    } catch (IOException | SaveException e) {
      throw new IOException("Cannot save the game to " + file + ". " + e, e);
    }
  }

  /** If the file is no save of the arena, this throws and the game goes on as it was. */
  void load(Path file) throws IOException {
    try {
      game = saves.load(SaveFile.read(file), scheduler, Game.class).root();
      past.clear();
    } catch (IOException | SaveException e) {
      throw new IOException("Cannot load a game from " + file + ". " + e, e);
    }
  }

  /**
   * Call it after each frame, to keep ten moments a second for {@link #stepBack}. A snapshot of
   * thousands of coroutines can outlast a frame, so of those it keeps one a second.
   */
  void remember() {
    int framesApart = scheduler.coroutineCount() < CROWD ? 6 : 60;
    past.removeIf(moment -> moment.frame() > scheduler.frame()); // the inspector has gone back
    if (!past.isEmpty() && past.getLast().frame() == scheduler.frame()) {
      return; // it has paused the game
    }
    if (past.isEmpty() || scheduler.frame() % framesApart == 0) {
      if (past.size() == MOST_MOMENTS) {
        past.removeFirst();
      }
      past.addLast(new Moment(scheduler.frame(), snapshot()));
    }
  }

  Snapshot snapshot() {
    return saves.snapshot(scheduler, game);
  }

  /** Takes a snapshot that can be restored after a load, and leaves the player's hands alone. */
  Snapshot snapshotOfPlay() {
    Game taken = game;
    Snapshot snapshot = snapshot();
    return () -> {
      Controls.Hands hands = game.controls().hands();
      snapshot.restore();
      game = taken;
      taken.controls().setHands(hands);
    };
  }

  /** Goes back by one remembered moment, and stays at the oldest. */
  void stepBack() {
    if (!past.isEmpty()) {
      (past.size() == 1 ? past.getLast() : past.removeLast()).snapshot().restore();
    }
  }
}
