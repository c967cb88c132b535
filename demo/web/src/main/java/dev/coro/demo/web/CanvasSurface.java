package dev.coro.demo.web;

import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.view.Surface;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** Draws on a canvas, whose blend mode "lighter" adds light. */
final class CanvasSurface implements Surface {
  private static final int GLOW_RADIUS = 32;

  private final HTMLCanvasElement canvas;
  private final CanvasRenderingContext2D g;
  private final Map<Integer, String> styles = new HashMap<>();
  private final Map<Integer, HTMLCanvasElement> glows = new HashMap<>();

  /** Each is half as wide as the one before, which blurs it. */
  private final List<HTMLCanvasElement> smaller =
      Stream.of(2, 4, 8).map(n -> newCanvas(Stage.WIDTH / n, Stage.HEIGHT / n)).toList();

  private boolean adding;

  CanvasSurface(HTMLCanvasElement canvas) {
    this.canvas = canvas;
    this.g = context(canvas);
  }

  @Override
  public void clear(int color) {
    rectangle(0, 0, Stage.WIDTH, Stage.HEIGHT, color, 1);
  }

  @Override
  public void setOffset(double x, double y) {
    g.setTransform(1, 0, 0, 1, x, y);
  }

  /** A gradient for each spark would cost too much, so a line has its mean brightness. */
  @Override
  public void line(double x, double y, double dx, double dy, int color, double from, double to) {
    g.beginPath();
    g.moveTo(x + 0.5, y + 0.5);
    g.lineTo(x + dx + 0.5, y + dy + 0.5);
    stroke(true, 1, color, (from + to) / 2);
  }

  @Override
  public void ring(double x, double y, double radius, int color, double alpha) {
    g.beginPath();
    g.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
    stroke(true, 1, color, alpha);
  }

  @Override
  public void glow(double x, double y, double radius, int color, double alpha) {
    HTMLCanvasElement disc = glows.computeIfAbsent(color, CanvasSurface::newGlow);
    for (double left = alpha; left > 0; left--) {
      blend(true, left);
      g.drawImage(disc, x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }

  @Override
  public void polygon(double[] points, int fill, double fillAlpha, int edge, double edgeAlpha) {
    trace(List.of(points));
    g.closePath();
    blend(false, fillAlpha);
    g.setFillStyle(style(fill));
    g.fill();
    g.setLineJoin("round");
    stroke(false, 2, edge, edgeAlpha);
  }

  @Override
  public void strokes(List<double[]> runs, double width, int color, double alpha) {
    trace(runs);
    g.setLineCap("square");
    g.setLineJoin("bevel");
    stroke(false, width, color, alpha);
    g.setLineCap("butt");
  }

  @Override
  public void rectangle(int x, int y, int width, int height, int color, double alpha) {
    blend(false, alpha);
    g.setFillStyle(style(color));
    g.fillRect(x, y, width, height);
  }

  @Override
  public void darken(double fraction) {
    rectangle(0, 0, Stage.WIDTH, Stage.HEIGHT, 0, 1 - fraction);
  }

  @Override
  public void bloom() {
    HTMLCanvasElement blurred = canvas;
    for (HTMLCanvasElement next : smaller) {
      context(next).drawImage(blurred, 0, 0, next.getWidth(), next.getHeight());
      blurred = next;
    }
    blend(true, 1);
    g.drawImage(blurred, 0, 0, Stage.WIDTH, Stage.HEIGHT);
  }

  private void trace(List<double[]> runs) {
    g.beginPath();
    for (double[] points : runs) {
      g.moveTo(points[0], points[1]);
      for (int i = 2; i < points.length; i += 2) {
        g.lineTo(points[i], points[i + 1]);
      }
    }
  }

  private void stroke(boolean adds, double width, int color, double alpha) {
    blend(adds, alpha);
    g.setLineWidth(width);
    g.setStrokeStyle(style(color));
    g.stroke();
  }

  private void blend(boolean adds, double alpha) {
    if (adds != adding) {
      adding = adds;
      g.setGlobalCompositeOperation(adds ? "lighter" : "source-over");
    }
    g.setGlobalAlpha(Math.max(0, Math.min(1, alpha)));
  }

  private String style(int color) {
    return styles.computeIfAbsent(color, rgb -> style(rgb, 1));
  }

  private static String style(int color, double alpha) {
    return "#"
        + Long.toHexString((1L << 32) | ((long) color << 8) | Math.round(255 * alpha)).substring(1);
  }

  private static HTMLCanvasElement newGlow(int color) {
    HTMLCanvasElement disc = newCanvas(2 * GLOW_RADIUS, 2 * GLOW_RADIUS);
    CanvasRenderingContext2D g = context(disc);
    CanvasGradient fade =
        g.createRadialGradient(GLOW_RADIUS, GLOW_RADIUS, 0, GLOW_RADIUS, GLOW_RADIUS, GLOW_RADIUS);
    for (double way = 0; way <= 1; way += 0.125) {
      fade.addColorStop(way, style(color, Math.pow(1 - way * way, 3)));
    }
    g.setFillStyle(fade);
    g.fillRect(0, 0, disc.getWidth(), disc.getHeight());
    return disc;
  }

  private static HTMLCanvasElement newCanvas(int width, int height) {
    HTMLCanvasElement made = (HTMLCanvasElement) HTMLDocument.current().createElement("canvas");
    made.setWidth(width);
    made.setHeight(height);
    return made;
  }

  private static CanvasRenderingContext2D context(HTMLCanvasElement canvas) {
    return (CanvasRenderingContext2D) canvas.getContext("2d");
  }
}
