package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.util.Locale;

/** Draws the score, the gauges, the keys and the scheduler's figures around the edge. */
final class HudView {
  private static final int LEFT = 20;
  private static final int RIGHT = Stage.WIDTH - 20;
  private static final int BOTTOM = Stage.HEIGHT - 20;
  private static final int GREY = Palette.GREY;

  private HudView() {}

  static void draw(Surface surface, Hud hud, String ownKeys) {
    String score = grouped(hud.score);
    Lettering.draw(surface, score, 21, LEFT, 30, Lettering.LEFT, Palette.WHITE);
    if (hud.multiplier > 1) {
      double x = LEFT + 21 * score.length() + 8;
      Lettering.draw(surface, "x" + hud.multiplier, 12, x, 34, Lettering.LEFT, Palette.GREEN);
    }
    Lettering.draw(surface, "BEST " + grouped(hud.best), 9, LEFT, 56, Lettering.LEFT, GREY);

    String coroutines = grouped(hud.coroutines) + " COROUTINES";
    Lettering.draw(surface, coroutines, 12, RIGHT, 26, Lettering.RIGHT, Palette.CYAN);
    if (hud.schedulerMillis > 0) {
      String time = String.format(Locale.ROOT, "%.2f MS A FRAME", hud.schedulerMillis);
      Lettering.draw(surface, time, 9, RIGHT, 47, Lettering.RIGHT, GREY);
    }
    if (hud.notice != null) {
      Lettering.draw(surface, hud.notice, 16, Stage.CENTER_X, 60, Lettering.CENTER, Palette.WHITE);
    }
    if (hud.boss > 0) {
      bar(surface, Stage.WIDTH / 2 - 170, 22, 340, hud.boss, Palette.PINK);
    }

    Lettering.draw(surface, "HULL", 9, LEFT, BOTTOM - 14, Lettering.LEFT, GREY);
    for (int i = 0; i < Hud.FULL_HULL; i++) {
      int color = hud.hull > 1 ? Palette.CYAN : Palette.RED;
      bar(surface, LEFT + 21 * i, BOTTOM - 2, 17, i < hud.hull ? 1 : 0, color);
    }
    gauge(surface, "GUN", 145, hud.gun, Palette.GREEN);
    gauge(surface, "SPACE DASH", 270, hud.dash, Palette.YELLOW);
    gauge(surface, "SHIFT SLOW", 395, hud.slowMotion, Palette.VIOLET);
    Lettering.draw(surface, ownKeys, 9, RIGHT, BOTTOM - 16, Lettering.RIGHT, GREY);
    Lettering.draw(
        surface, "B +10,000 PARTICLES   ESC PAUSE", 9, RIGHT, BOTTOM, Lettering.RIGHT, GREY);
  }

  private static void gauge(Surface surface, String name, int x, double level, int color) {
    Lettering.draw(surface, name, 9, x, BOTTOM - 14, Lettering.LEFT, GREY);
    bar(surface, x, BOTTOM - 2, 100, level, color);
  }

  private static void bar(Surface surface, int x, int y, int width, double level, int color) {
    surface.rectangle(x, y, width, 6, color, 0.2);
    surface.rectangle(x, y, (int) Math.round(width * level), 6, color, 1);
  }

  private static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
