package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.time;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Spark;
import dev.coro.demo.arena.model.Stage;

/** A galaxy of harmless particles, each a coroutine of its own. */
final class Stardust {
  private static final int ARMS = 3;

  private final World world;

  Stardust(World world) {
    this.world = world;
  }

  void onKey() {
    while (true) {
      world.controls.awaitPress(Key.STARDUST);
      scatter(10_000, 30);
    }
  }

  void scatter(int count, double seconds) {
    for (int i = 0; i < count; i++) {
      double arm = 2 * Math.PI * (i % ARMS) / ARMS;
      world.action.start(() -> live(arm, seconds * world.random(0.8, 1))).named("stardust");
    }
  }

  /** Flies out to its place on a spiral arm, circles there, and fades. */
  private void live(double arm, double seconds) {
    double radius = world.random(10, 540);
    double stray =
        world.random(-1, 1)
            * world.random(0.1, 1)
            * world.random(0.4, 1.2)
            * Math.min(0.75, 0.1 + radius / 450);
    double angle = arm - radius / 110 + stray;
    double brightness = world.random(0.3, 1) * Math.min(0.75, 0.1 + radius / 450);
    int color = Palette.mix(Palette.VIOLET, Palette.AZURE, radius / 350);
    try (Spark star = world.stage.sparks.show(new Spark(Stage.CENTER_X, Stage.CENTER_Y, color))) {
      star.alpha = brightness;
      during(world.random(1, 2), Ease.OUT_CUBIC, t -> orbit(star, angle, radius * t));
      during(seconds - 3, t -> orbit(star, angle, radius));
      during(
          1.5,
          t -> {
            orbit(star, angle, radius);
            star.alpha = brightness * (1 - t);
          });
    }
  }

  private static void orbit(Spark star, double angle, double radius) {
    double turned = angle + 0.12 * time();
    star.streakTo(
        Stage.CENTER_X + Math.cos(turned) * radius,
        Stage.CENTER_Y + Math.sin(turned) * radius * 0.66);
  }
}
