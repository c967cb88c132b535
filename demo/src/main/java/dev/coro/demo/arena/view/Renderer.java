package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Beam;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Ripple;
import dev.coro.demo.arena.model.Spark;
import dev.coro.demo.arena.model.Stage;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** Draws a stage, back to front. The same stage always gives the same pixels. */
public final class Renderer {
  private static final int BACKGROUND = 0x020209;
  private static final double BEAM_LENGTH = Math.hypot(Stage.WIDTH, Stage.HEIGHT);

  private final BufferedImage image =
      new BufferedImage(Stage.WIDTH, Stage.HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  private final Light light = new Light(pixels);
  private final Floor floor = new Floor();
  private final Bloom bloom = new Bloom();

  /** Returns an image that the next call draws over. */
  public BufferedImage draw(Stage stage) {
    Graphics2D g = image.createGraphics();
    try {
      g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      Arrays.fill(pixels, BACKGROUND);
      light.setOffset(stage.shakeX, stage.shakeY);
      g.translate(stage.shakeX, stage.shakeY);
      drawWorld(g, stage);
      g.setTransform(new AffineTransform());
      if (stage.curtain > 0) {
        light.darken(1 - 0.7 * stage.curtain);
      }
      stage.menu.visible().forEach(label -> Lettering.draw(g, label));
      bloom.apply(pixels);
      HudView.draw(g, stage.hud);
    } finally {
      g.dispose();
    }
    return image;
  }

  private void drawWorld(Graphics2D g, Stage stage) {
    floor.draw(light, stage);
    for (Spark spark : stage.sparks.visible()) {
      double tailX = 2.5 * spark.tailX();
      double tailY = 2.5 * spark.tailY();
      light.line(spark.x, spark.y, tailX, tailY, spark.color, 1.8 * spark.alpha, 0);
      light.glow(spark.x, spark.y, 2.6, spark.color, 0.5 * spark.alpha);
    }
    for (Ripple ripple : stage.ripples.visible()) {
      for (int wake = 0; wake < 4; wake++) {
        double alpha = ripple.alpha * ripple.alpha / (1 + wake);
        light.ring(ripple.x, ripple.y, ripple.radius - wake, ripple.color, alpha);
      }
    }
    stage.beams.visible().forEach(this::drawBeam);
    stage.bodies.visible().forEach(body -> Figures.draw(g, light, body));
    stage.labels.visible().forEach(label -> Lettering.draw(g, label));
  }

  private void drawBeam(Beam beam) {
    double cos = Math.cos(beam.angle);
    double sin = Math.sin(beam.angle);
    for (double side = 0.5 - beam.width / 2; side < beam.width / 2; side += 0.7) {
      double core = beam.width > 1 ? 1 - Math.abs(side) / (beam.width / 3) : 0;
      int color = Palette.mix(beam.color, Palette.WHITE, core);
      double x = beam.x - sin * side;
      double y = beam.y + cos * side;
      light.line(x, y, cos * BEAM_LENGTH, sin * BEAM_LENGTH, color, beam.alpha, beam.alpha / 2);
    }
  }
}
