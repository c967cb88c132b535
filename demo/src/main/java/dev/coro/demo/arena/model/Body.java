package dev.coro.demo.arena.model;

/** A figure that can touch others: the ship, an enemy, a bullet, a gem. */
public final class Body extends Prop {
  public final Figure figure;
  public final double radius;
  public double angle;

  /** How large it is drawn, which does not change what it touches. */
  public double scale = 1;

  /** From 0, its own colour, to 1, white. */
  public double flash;

  public Body(Figure figure, int color, double radius, double x, double y) {
    super(x, y, color);
    this.figure = figure;
    this.radius = radius;
  }

  public boolean touches(Body other) {
    return distanceTo(other) < radius + other.radius;
  }

  /** Turns the shorter way round, by {@code limit} radians at most. */
  public void turnToward(double heading, double limit) {
    double turn = Maths.wrap(heading - angle);
    angle += Math.max(-limit, Math.min(limit, turn));
  }

  public void stayInArena() {
    x = Math.max(radius + 8, Math.min(Stage.WIDTH - radius - 8, x));
    y = Math.max(radius + 8, Math.min(Stage.HEIGHT - radius - 8, y));
  }
}
