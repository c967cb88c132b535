package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Stage;

/** Lets bright things glow, by adding a small, blurred copy of the image back onto it. */
final class Bloom {
  private static final int SCALE = 4;
  private static final int WIDTH = Stage.WIDTH / SCALE;
  private static final int HEIGHT = Stage.HEIGHT / SCALE;

  private final int[] small = new int[WIDTH * HEIGHT];
  private final int[] spare = new int[WIDTH * HEIGHT];
  private final int[][] wide = new int[HEIGHT][Stage.WIDTH];
  private final int[] line = new int[Stage.WIDTH];

  void apply(int[] pixels) {
    shrink(pixels);
    for (int pass = 0; pass < 2; pass++) {
      blur(small, spare, HEIGHT, WIDTH, WIDTH, 1);
      blur(spare, small, WIDTH, 1, HEIGHT, WIDTH);
    }
    for (int row = 0; row < HEIGHT; row++) {
      widen(row);
    }
    for (int y = 0; y < Stage.HEIGHT; y++) {
      addRow(pixels, y);
    }
  }

  private void shrink(int[] pixels) {
    for (int cell = 0; cell < small.length; cell++) {
      int corner = (cell / WIDTH * Stage.WIDTH + cell % WIDTH) * SCALE;
      int redBlue = 0;
      int green = 0;
      for (int y = 0; y < SCALE; y++) {
        for (int x = 0; x < SCALE; x++) {
          int pixel = pixels[corner + y * Stage.WIDTH + x];
          redBlue += pixel & 0xFF00FF;
          green += pixel & 0xFF00;
        }
      }
      small[cell] = sixteenth(redBlue, green);
    }
  }

  /** Weighs five neighbours along each line, which is a row or a column by the two strides. */
  private static void blur(int[] from, int[] to, int lines, int lineStride, int length, int step) {
    for (int line = 0; line < lines; line++) {
      int start = line * lineStride;
      for (int i = 0; i < length; i++) {
        int redBlue = 0;
        int green = 0;
        for (int tap = -2; tap <= 2; tap++) {
          int pixel = from[start + Math.max(0, Math.min(length - 1, i + tap)) * step];
          int weight = tap == 0 ? 4 : 3;
          redBlue += (pixel & 0xFF00FF) * weight;
          green += (pixel & 0xFF00) * weight;
        }
        to[start + i * step] = sixteenth(redBlue, green);
      }
    }
  }

  private void widen(int row) {
    for (int x = 0; x < Stage.WIDTH; x++) {
      int at = Math.max(0, x - SCALE / 2);
      int left = small[row * WIDTH + at / SCALE];
      int right = small[row * WIDTH + Math.min(WIDTH - 1, at / SCALE + 1)];
      wide[row][x] = between(left, right, at % SCALE);
    }
  }

  /** Works on a copy of the row: with one index for all arrays, HotSpot vectorizes the loop. */
  private void addRow(int[] pixels, int y) {
    int at = Math.max(0, y - SCALE / 2);
    int[] upper = wide[at / SCALE];
    int[] lower = wide[Math.min(HEIGHT - 1, at / SCALE + 1)];
    int quarters = at % SCALE;
    System.arraycopy(pixels, y * Stage.WIDTH, line, 0, Stage.WIDTH);
    for (int x = 0; x < Stage.WIDTH; x++) {
      line[x] = Light.add(line[x], between(upper[x], lower[x], quarters));
    }
    System.arraycopy(line, 0, pixels, y * Stage.WIDTH, Stage.WIDTH);
  }

  private static int between(int a, int b, int quarters) {
    int redBlue = (a & 0xFF00FF) * (SCALE - quarters) + (b & 0xFF00FF) * quarters;
    int green = (a & 0xFF00) * (SCALE - quarters) + (b & 0xFF00) * quarters;
    return sixteenth(redBlue * SCALE, green * SCALE);
  }

  private static int sixteenth(int redBlue, int green) {
    return ((redBlue >>> 4) & 0xFF00FF) | ((green >>> 4) & 0xFF00);
  }
}
