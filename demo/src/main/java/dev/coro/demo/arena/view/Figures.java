package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Palette;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/** Draws bodies as neon outlines. Each outline faces right, in units of its body's radius. */
final class Figures {
  private static final Path2D SHIP = mirrored(2.6, 0, -1.7, 1.9, -0.8, 0);
  private static final Path2D MITE = star(4, 1.2, 0.45);
  private static final Path2D HUNTER = mirrored(0.2, 0, 0.3, 0.4, 1.4, 0.5, -0.1, 1.05, -1.2, 0);
  private static final Path2D LANCER = mirrored(1.8, 0, -0.3, 0.4, -1.1, 0.95, -0.8, 0);
  private static final Path2D GEM = mirrored(1.3, 0, 0, 0.8, -1.3, 0);
  private static final Path2D HEXAGON = star(3, 1, 1);
  private static final Path2D TRIANGLE = star(3, 1, 0.5);
  private static final Path2D CROWN = star(9, 1.3, 0.9);
  private static final BasicStroke STROKE =
      new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

  private Figures() {}

  static void draw(Graphics2D g, Light light, Body body) {
    switch (body.figure) {
      case SHIP -> {
        light.glow(body.x, body.y, 44, body.color, 0.3 * body.alpha);
        outline(g, body, SHIP, 1, body.angle);
        light.glow(body.x, body.y, 7, Palette.WHITE, 1.5 * body.alpha);
      }
      case MITE -> outline(g, body, MITE, 1, 2 * body.angle);
      case HUNTER -> outline(g, body, HUNTER, 1, body.angle);
      case LANCER -> outline(g, body, LANCER, 1, body.angle);
      case GEM -> outline(g, body, GEM, 1, body.angle);
      case SENTRY -> {
        outline(g, body, HEXAGON, 1, -body.angle);
        outline(g, body, TRIANGLE, 0.6, body.angle);
      }
      case BOSS -> {
        light.glow(body.x, body.y, 130, body.color, 0.3 * body.alpha);
        outline(g, body, CROWN, 1, body.angle);
        outline(g, body, HEXAGON, 0.76, -body.angle);
        outline(g, body, TRIANGLE, 0.6, 2 * body.angle);
        outline(g, body, TRIANGLE, 0.6, -2 * body.angle);
        light.glow(body.x, body.y, 22, Palette.YELLOW, 1.6 * body.alpha);
      }
      case SHOT -> {
        for (int back = 0; back < 9; back++) {
          double x = body.x - Math.cos(body.angle) * 2 * back;
          double y = body.y - Math.sin(body.angle) * 2 * back;
          light.glow(x, y, 3.6 - 0.2 * back, body.color, 1.2 - 0.11 * back);
        }
      }
      case BULLET -> {
        light.glow(body.x, body.y, 10, body.color, 1.5);
        light.glow(body.x, body.y, 5, Palette.WHITE, 1.2);
      }
    }
  }

  static Color color(int rgb, double alpha) {
    return new Color(rgb | ((int) (255 * Math.max(0, Math.min(1, alpha))) << 24), true);
  }

  private static void outline(Graphics2D g, Body body, Path2D path, double size, double angle) {
    double scale = body.radius * body.scale * size;
    AffineTransform place = AffineTransform.getTranslateInstance(body.x, body.y);
    place.rotate(angle);
    place.scale(scale, scale);
    Path2D placed = new Path2D.Double(path, place);
    int tint = Palette.mix(body.color, Palette.WHITE, body.flash);
    g.setColor(color(Palette.mix(0, tint, 0.25), 0.85 * body.alpha));
    g.fill(placed);
    g.setColor(color(Palette.mix(tint, Palette.WHITE, 0.15), body.alpha));
    g.setStroke(STROKE);
    g.draw(placed);
  }

  /** A polygon through the x, y pairs of one side, and back along their mirror image. */
  private static Path2D mirrored(double... side) {
    Path2D path = new Path2D.Double();
    path.moveTo(side[0], side[1]);
    for (int i = 2; i < side.length; i += 2) {
      path.lineTo(side[i], side[i + 1]);
    }
    for (int i = side.length - 4; i > 0; i -= 2) {
      path.lineTo(side[i], -side[i + 1]);
    }
    path.closePath();
    return path;
  }

  private static Path2D star(int points, double outer, double inner) {
    Path2D path = new Path2D.Double();
    path.moveTo(outer, 0);
    for (int i = 1; i < 2 * points; i++) {
      double radius = i % 2 == 0 ? outer : inner;
      path.lineTo(Math.cos(Math.PI * i / points) * radius, Math.sin(Math.PI * i / points) * radius);
    }
    path.closePath();
    return path;
  }
}
