package dev.coro.demo.arena.view;

import java.util.List;

/**
 * What a {@link Painter} draws on: an image, or a page's canvas. Colours are 0xRRGGBB. Lines, rings
 * and glows add light to what is there, and their alpha may be above 1.
 */
public interface Surface {
  void clear(int color);

  /** Moves all that is drawn from now on. */
  void setOffset(double x, double y);

  /** A line from a point along a vector, whose brightness runs from one alpha to the other. */
  void line(double x, double y, double dx, double dy, int color, double from, double to);

  void ring(double x, double y, double radius, int color, double alpha);

  /** A soft disc, brightest in its middle. */
  void glow(double x, double y, double radius, int color, double alpha);

  /** Fills a polygon of x, y pairs, and draws its edge two pixels wide. */
  void polygon(double[] points, int fill, double fillAlpha, int edge, double edgeAlpha);

  /** Draws runs of x, y pairs, with square ends. */
  void strokes(List<double[]> runs, double width, int color, double alpha);

  void rectangle(int x, int y, int width, int height, int color, double alpha);

  /** Leaves every pixel this fraction of its brightness. */
  void darken(double fraction);

  /** Lets the bright things so far glow. */
  void bloom();
}
