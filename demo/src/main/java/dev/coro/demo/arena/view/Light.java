package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Stage;

/**
 * Adds light to an image's pixels, which Java 2D has no blend mode for. Clips what lies outside.
 */
final class Light {
  private static final int WIDTH = Stage.WIDTH;
  private static final int HEIGHT = Stage.HEIGHT;

  private final int[] pixels;
  private double offsetX;
  private double offsetY;

  Light(int[] pixels) {
    this.pixels = pixels;
  }

  void setOffset(double x, double y) {
    offsetX = x;
    offsetY = y;
  }

  /** The sum of two colours, with each channel held at 255. */
  static int add(int a, int b) {
    int redBlue = (a & 0xFF00FF) + (b & 0xFF00FF);
    int green = (a & 0xFF00) + (b & 0xFF00);
    int carries = (redBlue & 0x1000100) | (green & 0x10000);
    return (redBlue & 0xFF00FF) | (green & 0xFF00) | (carries - (carries >>> 8));
  }

  /** The colour at {@code weight} 256ths of its brightness. */
  static int dim(int color, int weight) {
    return ((((color & 0xFF00FF) * weight) >>> 8) & 0xFF00FF)
        | ((((color & 0xFF00) * weight) >>> 8) & 0xFF00);
  }

  /** A point, shared among the four pixels around it. */
  void dot(double x, double y, int color, double alpha) {
    double atX = x + offsetX;
    double atY = y + offsetY;
    if (atX < 0 || atY < 0 || atX >= WIDTH - 1 || atY >= HEIGHT - 1) {
      return;
    }
    int index = ((int) atY) * WIDTH + (int) atX;
    double right = atX - (int) atX;
    double lower = atY - (int) atY;
    shine(index, color, alpha * (1 - right) * (1 - lower));
    shine(index + 1, color, alpha * right * (1 - lower));
    shine(index + WIDTH, color, alpha * (1 - right) * lower);
    shine(index + WIDTH + 1, color, alpha * right * lower);
  }

  void line(double x, double y, double dx, double dy, int color, double from, double to) {
    int steps = Math.max(1, (int) Math.round(Math.max(Math.abs(dx), Math.abs(dy))));
    for (int i = 0; i < steps; i++) {
      double t = (double) i / steps;
      dot(x + dx * t, y + dy * t, color, from + (to - from) * t);
    }
  }

  void ring(double x, double y, double radius, int color, double alpha) {
    int steps = (int) (2 * Math.PI * radius);
    for (int i = 0; i < steps; i++) {
      dot(x + Math.cos(i / radius) * radius, y + Math.sin(i / radius) * radius, color, alpha);
    }
  }

  void glow(double x, double y, double radius, int color, double alpha) {
    double atX = x + offsetX;
    double atY = y + offsetY;
    double inverse = 1 / (radius * radius);
    int right = (int) Math.min(WIDTH - 1, atX + radius);
    int bottom = (int) Math.min(HEIGHT - 1, atY + radius);
    for (int row = (int) Math.max(0, atY - radius); row <= bottom; row++) {
      for (int column = (int) Math.max(0, atX - radius); column <= right; column++) {
        double near = 1 - ((column - atX) * (column - atX) + (row - atY) * (row - atY)) * inverse;
        if (near > 0) {
          shine(row * WIDTH + column, color, alpha * near * near * near);
        }
      }
    }
  }

  void darken(double fraction) {
    int weight = (int) (256 * fraction);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = dim(pixels[i], weight);
    }
  }

  private void shine(int index, int color, double alpha) {
    pixels[index] = add(pixels[index], dim(color, Math.min(256, (int) (alpha * 256))));
  }
}
