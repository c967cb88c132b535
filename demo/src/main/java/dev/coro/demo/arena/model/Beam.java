package dev.coro.demo.arena.model;

/** A ray from a point to beyond the arena's edge. */
public final class Beam extends Prop {
  public double angle;
  public double width = 1;

  public Beam(double x, double y, int color) {
    super(x, y, color);
  }

  public boolean touches(Body body) {
    double along = (body.x - x) * Maths.cos(angle) + (body.y - y) * Maths.sin(angle);
    double across = (body.y - y) * Maths.cos(angle) - (body.x - x) * Maths.sin(angle);
    return along > 0 && Math.abs(across) < width / 2 + body.radius;
  }
}
