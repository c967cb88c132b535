package dev.coro.demo.arena.view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;

/** Draws shapes with Java 2D, and light straight into the pixels. */
final class ImageSurface implements Surface {
  private static final BasicStroke EDGE =
      new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

  private final Graphics2D g;
  private final int[] pixels;
  private final Light light;
  private final Bloom bloom = new Bloom();

  ImageSurface(BufferedImage image) {
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    light = new Light(pixels);
    g = image.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  @Override
  public void clear(int color) {
    Arrays.fill(pixels, color);
  }

  @Override
  public void setOffset(double x, double y) {
    light.setOffset(x, y);
    g.setTransform(AffineTransform.getTranslateInstance(x, y));
  }

  @Override
  public void line(double x, double y, double dx, double dy, int color, double from, double to) {
    light.line(x, y, dx, dy, color, from, to);
  }

  @Override
  public void ring(double x, double y, double radius, int color, double alpha) {
    light.ring(x, y, radius, color, alpha);
  }

  @Override
  public void glow(double x, double y, double radius, int color, double alpha) {
    light.glow(x, y, radius, color, alpha);
  }

  @Override
  public void polygon(double[] points, int fill, double fillAlpha, int edge, double edgeAlpha) {
    Path2D path = path(List.of(points));
    path.closePath();
    setColor(fill, fillAlpha);
    g.fill(path);
    setColor(edge, edgeAlpha);
    g.setStroke(EDGE);
    g.draw(path);
  }

  @Override
  public void strokes(List<double[]> runs, double width, int color, double alpha) {
    setColor(color, alpha);
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL));
    g.draw(path(runs));
  }

  @Override
  public void rectangle(int x, int y, int width, int height, int color, double alpha) {
    setColor(color, alpha);
    g.fillRect(x, y, width, height);
  }

  @Override
  public void darken(double fraction) {
    light.darken(fraction);
  }

  @Override
  public void bloom() {
    bloom.apply(pixels);
  }

  private void setColor(int rgb, double alpha) {
    g.setColor(new Color(rgb | ((int) (255 * Math.max(0, Math.min(1, alpha))) << 24), true));
  }

  private static Path2D path(List<double[]> runs) {
    Path2D path = new Path2D.Double();
    for (double[] points : runs) {
      path.moveTo(points[0], points[1]);
      for (int i = 2; i < points.length; i += 2) {
        path.lineTo(points[i], points[i + 1]);
      }
    }
    return path;
  }
}
