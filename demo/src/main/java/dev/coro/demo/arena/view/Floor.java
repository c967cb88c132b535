package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Ripple;
import dev.coro.demo.arena.model.Stage;
import java.util.List;

/** The grid under the action, which ripples push about and light up. */
final class Floor {
  private static final int CELL = 20;
  private static final int COLUMNS = Stage.WIDTH / CELL + 1;
  private static final int ROWS = Stage.HEIGHT / CELL + 1;
  private static final double RIPPLE_WIDTH = 55;

  private final double[] xs = new double[COLUMNS * ROWS];
  private final double[] ys = new double[COLUMNS * ROWS];
  private final double[] alphas = new double[COLUMNS * ROWS];

  void draw(Surface surface, Stage stage) {
    List<Ripple> ripples = stage.ripples.visible();
    for (int node = 0; node < xs.length; node++) {
      place(node, ripples);
    }
    for (int node = 0; node < xs.length; node++) {
      int column = node % COLUMNS;
      int row = node / COLUMNS;
      if (row % 2 == 1 && column + 1 < COLUMNS) {
        join(surface, node, node + 1, stage.floorColor);
      }
      if (column % 2 == 0 && row + 1 < ROWS) {
        join(surface, node, node + COLUMNS, stage.floorColor);
      }
    }
  }

  private void place(int node, List<Ripple> ripples) {
    int x = node % COLUMNS * CELL;
    int y = node / COLUMNS * CELL;
    double fromCenterX = x / Stage.CENTER_X - 1;
    double fromCenterY = y / Stage.CENTER_Y - 1;
    xs[node] = x;
    ys[node] = y;
    alphas[node] = 0.52 - 0.19 * (fromCenterX * fromCenterX + fromCenterY * fromCenterY);
    for (Ripple ripple : ripples) {
      double distance = ripple.distanceTo(x, y) + 1;
      double near = 1 - Math.abs(distance - ripple.radius) / RIPPLE_WIDTH;
      if (near > 0) {
        double force = near * near * (3 - 2 * near) * ripple.alpha;
        double push = force * Math.min(18, ripple.radius / 6) / distance;
        xs[node] += (x - ripple.x) * push;
        ys[node] += (y - ripple.y) * push;
        alphas[node] += 0.7 * force;
      }
    }
  }

  private void join(Surface surface, int a, int b, int color) {
    surface.line(xs[a], ys[a], xs[b] - xs[a], ys[b] - ys[a], color, alphas[a], alphas[b]);
  }
}
