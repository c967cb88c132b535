package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Label;
import dev.coro.demo.arena.model.Prop;
import dev.coro.demo.arena.model.Stage;

/** Text across the screen. Each method waits for as long as its text is shown. */
final class Captions {
  private final Stage stage;

  Captions(Stage stage) {
    this.stage = stage;
  }

  /** Slams the text down, holds it, and fades it. */
  void announce(String text, int color) {
    try (Label label = show(text, 0, 200, color)) {
      during(
          0.35,
          t -> {
            label.size = 130 - 86 * Ease.OUT_BACK.apply(t);
            label.alpha = t;
          });
      waitSeconds(0.8);
      during(0.3, t -> label.alpha = 1 - t);
    }
  }

  /** Types the text out and keeps it until the coroutine is stopped. */
  void type(String text, double size, double y, int color) {
    try (Label label = show(text, size, y, color)) {
      during(0.5, t -> label.typed = t);
      waitForever();
    }
  }

  /** Lets the text rise from a place and fade. */
  void floatUp(String text, Prop from, int color) {
    try (Label label = stage.labels.show(new Label(text, 9, from.x, from.y, color))) {
      tween((float) from.y, (float) from.y - 30, 0.6, Ease.OUT_CUBIC, y -> label.y = y);
      during(0.3, t -> label.alpha = 1 - t);
    }
  }

  private Label show(String text, double size, double y, int color) {
    return stage.labels.show(new Label(text, size, Stage.CENTER_X, y, color));
  }
}
