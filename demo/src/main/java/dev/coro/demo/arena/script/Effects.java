package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.during;

import dev.coro.Ease;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Prop;
import dev.coro.demo.arena.model.Ripple;
import dev.coro.demo.arena.model.Spark;
import dev.coro.demo.arena.model.Stage;

/** Sparks, ripples and shakes. Each call starts its tweens and returns at once. */
final class Effects {
  private final World world;

  Effects(World world) {
    this.world = world;
  }

  void explode(Prop at, int sparks, double reach) {
    ripple(at.x, at.y, at.color, reach);
    for (int i = 0; i < sparks; i++) {
      spark(at, world.randomAngle(), world.random(0.2, 1.3) * reach);
    }
  }

  void spark(Prop from, double angle, double reach) {
    world.action.start(() -> fly(from.x, from.y, from.color, angle, reach)).named("spark");
  }

  void ripple(double x, double y, int color, double reach) {
    world.action.start(() -> spread(new Ripple(x, y, color), reach)).named("ripple");
  }

  /** A new shake takes over from one that is under way. */
  void shake(double pixels) {
    world.realTime.restart("shake", () -> rattle(pixels)).named("shake");
  }

  private void fly(double x, double y, int color, double angle, double reach) {
    double dx = Math.cos(angle) * reach;
    double dy = Math.sin(angle) * reach;
    try (Spark spark = world.stage.sparks.show(new Spark(x, y, color))) {
      during(
          world.random(0.3, 0.6) + reach / 300,
          t -> {
            float way = Ease.OUT_CUBIC.apply(t);
            spark.streakTo(x + dx * way, y + dy * way);
            spark.color = Palette.mix(Palette.WHITE, color, 0.3 + 4 * t);
            spark.alpha = 1 - t * t;
          });
    }
  }

  private void spread(Ripple ripple, double reach) {
    try (ripple) {
      world.stage.ripples.show(ripple);
      during(
          0.4 + reach / 600,
          t -> {
            ripple.radius = reach * Ease.OUT_CUBIC.apply(t);
            ripple.alpha = 1 - t;
          });
    }
  }

  private void rattle(double pixels) {
    Stage stage = world.stage;
    try {
      during(
          0.35,
          t -> {
            stage.shakeX = world.random(-pixels, pixels) * (1 - t);
            stage.shakeY = world.random(-pixels, pixels) * (1 - t);
          });
    } finally {
      stage.shakeX = 0;
      stage.shakeY = 0;
    }
  }
}
