package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Beam;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Ripple;
import dev.coro.demo.arena.model.Spark;
import dev.coro.demo.arena.model.Stage;

/** Draws a stage, back to front. */
public final class Painter {
  private static final int BACKGROUND = 0x020209;
  private static final double BEAM_LENGTH = Math.hypot(Stage.WIDTH, Stage.HEIGHT);

  private final Surface surface;
  private final String ownKeys;
  private final Floor floor = new Floor();

  /** Takes a line about the keys that the window or page adds to the game's. */
  public Painter(Surface surface, String ownKeys) {
    this.surface = surface;
    this.ownKeys = ownKeys;
  }

  public void draw(Stage stage) {
    surface.clear(BACKGROUND);
    surface.setOffset(stage.shakeX, stage.shakeY);
    drawWorld(stage);
    surface.setOffset(0, 0);
    if (stage.curtain > 0) {
      surface.darken(1 - 0.7 * stage.curtain);
    }
    stage.menu.visible().forEach(label -> Lettering.draw(surface, label));
    surface.bloom();
    HudView.draw(surface, stage.hud, ownKeys);
  }

  private void drawWorld(Stage stage) {
    floor.draw(surface, stage);
    for (Spark spark : stage.sparks.visible()) {
      double tailX = 2.5 * spark.tailX();
      double tailY = 2.5 * spark.tailY();
      surface.line(spark.x, spark.y, tailX, tailY, spark.color, 1.8 * spark.alpha, 0);
      surface.glow(spark.x, spark.y, 2.6, spark.color, 0.5 * spark.alpha);
    }
    for (Ripple ripple : stage.ripples.visible()) {
      for (int wake = 0; wake < 4; wake++) {
        double alpha = ripple.alpha * ripple.alpha / (1 + wake);
        surface.ring(ripple.x, ripple.y, ripple.radius - wake, ripple.color, alpha);
      }
    }
    stage.beams.visible().forEach(this::drawBeam);
    stage.bodies.visible().forEach(body -> Figures.draw(surface, body));
    stage.labels.visible().forEach(label -> Lettering.draw(surface, label));
  }

  private void drawBeam(Beam beam) {
    double cos = Math.cos(beam.angle);
    double sin = Math.sin(beam.angle);
    for (double side = 0.5 - beam.width / 2; side < beam.width / 2; side += 0.7) {
      double core = beam.width > 1 ? 1 - Math.abs(side) / (beam.width / 3) : 0;
      int color = Palette.mix(beam.color, Palette.WHITE, core);
      double x = beam.x - sin * side;
      double y = beam.y + cos * side;
      surface.line(x, y, cos * BEAM_LENGTH, sin * BEAM_LENGTH, color, beam.alpha, beam.alpha / 2);
    }
  }
}
