package dev.coro.demo.arena.model;

/** A point of light with a tail. */
public final class Spark extends Prop {
  private double tailX;
  private double tailY;

  public Spark(double x, double y, int color) {
    super(x, y, color);
  }

  /** Moves there, trailing a streak along the way that it came. */
  public void streakTo(double toX, double toY) {
    tailX = x - toX;
    tailY = y - toY;
    x = toX;
    y = toY;
  }

  public double tailX() {
    return tailX;
  }

  public double tailY() {
    return tailY;
  }
}
