package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.race;

import dev.coro.Mailbox;
import dev.coro.Scope;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Stage;
import java.util.List;

/** The pause menu. It runs outside the scope that it pauses, so it moves while the game stands. */
final class PauseMenu {
  private static final List<String> CHOICES = List.of("RESUME", "RESTART", "QUIT");

  private final Scope game;
  private final MenuAnimation animation;
  private final Controls controls;
  private final List<Runnable> actions;
  private int selected;

  PauseMenu(Scope game, Stage stage, Controls controls, Runnable restart, Runnable quit) {
    this.game = game;
    this.animation = new MenuAnimation(stage, CHOICES, () -> selected);
    this.controls = controls;
    this.actions = List.of(() -> {}, restart, quit);
  }

  void run() {
    while (true) {
      controls.awaitPress(Key.PAUSE);
      selected = 0;
      Scope.Pause pause = game.pause();
      try (pause) {
        race(this::choose, animation::play);
      }
      actions.get(selected).run();
    }
  }

  private void choose() {
    Mailbox<Key> keys = new Mailbox<>();
    controls.divertTo(keys);
    try {
      for (Key key = keys.receive(); key != Key.CONFIRM; key = keys.receive()) {
        if (key == Key.PAUSE) {
          selected = 0;
          return;
        }
        int step = key == Key.UP ? -1 : key == Key.DOWN ? 1 : 0;
        selected = Math.floorMod(selected + step, CHOICES.size());
      }
    } finally {
      controls.divertTo(null);
    }
  }
}
