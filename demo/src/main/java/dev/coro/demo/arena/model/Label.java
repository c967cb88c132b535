package dev.coro.demo.arena.model;

/** A line of capitals, centred on its position. */
public final class Label extends Prop {
  public final String text;

  /** The height of a letter in pixels. */
  public double size;

  /** The fraction of the letters that is shown. */
  public double typed = 1;

  public Label(String text, double size, double x, double y, int color) {
    super(x, y, color);
    this.text = text;
    this.size = size;
  }
}
