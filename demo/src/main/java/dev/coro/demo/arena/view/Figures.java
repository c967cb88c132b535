package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Body;
import dev.coro.demo.arena.model.Palette;
import java.util.Arrays;

/** Draws bodies as neon outlines. Each outline faces right, in units of its body's radius. */
final class Figures {
  private static final double[] SHIP = mirrored(2.6, 0, -1.7, 1.9, -0.8, 0);
  private static final double[] MITE = star(4, 1.2, 0.45);
  private static final double[] HUNTER = mirrored(0.2, 0, 0.3, 0.4, 1.4, 0.5, -0.1, 1.05, -1.2, 0);
  private static final double[] LANCER = mirrored(1.8, 0, -0.3, 0.4, -1.1, 0.95, -0.8, 0);
  private static final double[] GEM = mirrored(1.3, 0, 0, 0.8, -1.3, 0);
  private static final double[] HEXAGON = star(3, 1, 1);
  private static final double[] TRIANGLE = star(3, 1, 0.5);
  private static final double[] CROWN = star(9, 1.3, 0.9);

  private Figures() {}

  static void draw(Surface surface, Body body) {
    switch (body.figure) {
      case SHIP -> {
        surface.glow(body.x, body.y, 44, body.color, 0.3 * body.alpha);
        outline(surface, body, SHIP, 1, body.angle);
        surface.glow(body.x, body.y, 7, Palette.WHITE, 1.5 * body.alpha);
      }
      case MITE -> outline(surface, body, MITE, 1, 2 * body.angle);
      case HUNTER -> outline(surface, body, HUNTER, 1, body.angle);
      case LANCER -> outline(surface, body, LANCER, 1, body.angle);
      case GEM -> outline(surface, body, GEM, 1, body.angle);
      case SENTRY -> {
        outline(surface, body, HEXAGON, 1, -body.angle);
        outline(surface, body, TRIANGLE, 0.6, body.angle);
      }
      case BOSS -> {
        surface.glow(body.x, body.y, 130, body.color, 0.3 * body.alpha);
        outline(surface, body, CROWN, 1, body.angle);
        outline(surface, body, HEXAGON, 0.76, -body.angle);
        outline(surface, body, TRIANGLE, 0.6, 2 * body.angle);
        outline(surface, body, TRIANGLE, 0.6, -2 * body.angle);
        surface.glow(body.x, body.y, 22, Palette.YELLOW, 1.6 * body.alpha);
      }
      case SHOT -> {
        for (int back = 0; back < 9; back++) {
          double x = body.x - Math.cos(body.angle) * 2 * back;
          double y = body.y - Math.sin(body.angle) * 2 * back;
          surface.glow(x, y, 3.6 - 0.2 * back, body.color, 1.2 - 0.11 * back);
        }
      }
      case BULLET -> {
        surface.glow(body.x, body.y, 10, body.color, 1.5);
        surface.glow(body.x, body.y, 5, Palette.WHITE, 1.2);
      }
    }
  }

  private static void outline(
      Surface surface, Body body, double[] shape, double size, double angle) {
    double cos = body.radius * body.scale * size * Math.cos(angle);
    double sin = body.radius * body.scale * size * Math.sin(angle);
    double[] placed = new double[shape.length];
    for (int i = 0; i < shape.length; i += 2) {
      placed[i] = body.x + cos * shape[i] - sin * shape[i + 1];
      placed[i + 1] = body.y + sin * shape[i] + cos * shape[i + 1];
    }
    int tint = Palette.mix(body.color, Palette.WHITE, body.flash);
    int edge = Palette.mix(tint, Palette.WHITE, 0.15);
    surface.polygon(placed, Palette.mix(0, tint, 0.25), 0.85 * body.alpha, edge, body.alpha);
  }

  /** A polygon through the x, y pairs of one side, and back along their mirror image. */
  private static double[] mirrored(double... side) {
    double[] points = Arrays.copyOf(side, 2 * side.length - 4);
    for (int i = 2; i < side.length - 2; i += 2) {
      points[points.length - i] = side[i];
      points[points.length - i + 1] = -side[i + 1];
    }
    return points;
  }

  private static double[] star(int tips, double outer, double inner) {
    double[] points = new double[4 * tips];
    for (int i = 0; i < 2 * tips; i++) {
      double radius = i % 2 == 0 ? outer : inner;
      points[2 * i] = Math.cos(Math.PI * i / tips) * radius;
      points[2 * i + 1] = Math.sin(Math.PI * i / tips) * radius;
    }
    return points;
  }
}
