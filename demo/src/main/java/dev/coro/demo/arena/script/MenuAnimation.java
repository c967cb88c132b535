package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Label;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.util.List;
import java.util.function.IntSupplier;

/** How the pause menu looks: a falling curtain, a bobbing title, and choices that slide in. */
final class MenuAnimation {
  private final Stage stage;
  private final List<String> choices;
  private final IntSupplier selected;

  MenuAnimation(Stage stage, List<String> choices, IntSupplier selected) {
    this.stage = stage;
    this.choices = choices;
    this.selected = selected;
  }

  /** Goes on until it is stopped, which takes the menu away. */
  void play() {
    fork(() -> during(0.25, t -> stage.curtain = t));
    for (int i = 0; i < choices.size(); i++) {
      int choice = i;
      fork(() -> showChoice(choice));
    }
    try (Label title = stage.menu.show(new Label("PAUSED", 54, Stage.CENTER_X, 0, Palette.CYAN))) {
      tween(0, 190, 0.4, Ease.OUT_BACK, y -> title.y = y);
      while (true) {
        during(2.5, t -> title.y = 190 + 8 * Math.sin(2 * Math.PI * t));
      }
    } finally {
      stage.curtain = 0;
    }
  }

  private void showChoice(int choice) {
    try (Label label = new Label(choices.get(choice), 18, 0, 300 + 52 * choice, Palette.GREY)) {
      waitSeconds(0.06 * choice);
      stage.menu.show(label);
      during(0.25, Ease.OUT_BACK, t -> label.x = Stage.CENTER_X * t);
      while (true) {
        boolean lit = choice == selected.getAsInt();
        double size = lit ? 26 + 2 * Math.sin(6 * time()) : 18;
        label.size = Smoothing.follow(label.size, size, 18);
        label.color = lit ? Palette.YELLOW : Palette.GREY;
        nextFrame();
      }
    }
  }
}
