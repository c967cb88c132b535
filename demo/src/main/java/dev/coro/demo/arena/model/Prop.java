package dev.coro.demo.arena.model;

/**
 * Something on the stage. Closing takes it off, so a script that holds one in a try-with-resources
 * leaves nothing behind, however it is stopped.
 */
public abstract class Prop implements AutoCloseable {
  public double x;
  public double y;
  public int color;
  public double alpha = 1;
  private boolean gone;

  Prop(double x, double y, int color) {
    this.x = x;
    this.y = y;
    this.color = color;
  }

  public final double distanceTo(Prop other) {
    return distanceTo(other.x, other.y);
  }

  public final double distanceTo(double toX, double toY) {
    return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  }

  public final double angleTo(Prop other) {
    return angleTo(other.x, other.y);
  }

  public final double angleTo(double toX, double toY) {
    return Maths.atan2(toY - y, toX - x);
  }

  public final void move(double angle, double distance) {
    x += Maths.cos(angle) * distance;
    y += Maths.sin(angle) * distance;
  }

  public final boolean isInArena() {
    return x >= 0 && x <= Stage.WIDTH && y >= 0 && y <= Stage.HEIGHT;
  }

  public final boolean isGone() {
    return gone;
  }

  @Override
  public final void close() {
    gone = true;
  }
}
