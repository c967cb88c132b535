package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Locale;

/** Draws the score, the gauges, the keys and the scheduler's figures around the edge. */
final class HudView {
  private static final int LEFT = 20;
  private static final int RIGHT = Stage.WIDTH - 20;
  private static final int BOTTOM = Stage.HEIGHT - 20;
  private static final Color GREY = new Color(Palette.GREY);

  private HudView() {}

  static void draw(Graphics2D g, Hud hud) {
    String score = grouped(hud.score);
    Lettering.draw(g, score, 21, LEFT, 30, Lettering.LEFT, Color.WHITE);
    if (hud.multiplier > 1) {
      double x = LEFT + 21 * score.length() + 8;
      Lettering.draw(g, "x" + hud.multiplier, 12, x, 34, Lettering.LEFT, new Color(Palette.GREEN));
    }
    Lettering.draw(g, "BEST " + grouped(hud.best), 9, LEFT, 56, Lettering.LEFT, GREY);

    String coroutines = grouped(hud.coroutines) + " COROUTINES";
    Lettering.draw(g, coroutines, 12, RIGHT, 26, Lettering.RIGHT, new Color(Palette.CYAN));
    if (hud.schedulerMillis > 0) {
      String time = String.format(Locale.ROOT, "%.2f MS A FRAME", hud.schedulerMillis);
      Lettering.draw(g, time, 9, RIGHT, 47, Lettering.RIGHT, GREY);
    }
    if (hud.notice != null) {
      Lettering.draw(g, hud.notice, 16, Stage.CENTER_X, 60, Lettering.CENTER, Color.WHITE);
    }
    if (hud.boss > 0) {
      bar(g, Stage.WIDTH / 2 - 170, 22, 340, hud.boss, Palette.PINK);
    }

    Lettering.draw(g, "HULL", 9, LEFT, BOTTOM - 14, Lettering.LEFT, GREY);
    for (int i = 0; i < Hud.FULL_HULL; i++) {
      int color = hud.hull > 1 ? Palette.CYAN : Palette.RED;
      bar(g, LEFT + 21 * i, BOTTOM - 2, 17, i < hud.hull ? 1 : 0, color);
    }
    gauge(g, "GUN", 145, hud.gun, Palette.GREEN);
    gauge(g, "SPACE DASH", 270, hud.dash, Palette.YELLOW);
    gauge(g, "SHIFT SLOW", 395, hud.slowMotion, Palette.VIOLET);
    Lettering.draw(g, "F5 SAVE   F9 LOAD   R REWIND", 9, RIGHT, BOTTOM - 16, Lettering.RIGHT, GREY);
    Lettering.draw(g, "B +10,000 PARTICLES   ESC PAUSE", 9, RIGHT, BOTTOM, Lettering.RIGHT, GREY);
  }

  private static void gauge(Graphics2D g, String name, int x, double level, int color) {
    Lettering.draw(g, name, 9, x, BOTTOM - 14, Lettering.LEFT, GREY);
    bar(g, x, BOTTOM - 2, 100, level, color);
  }

  private static void bar(Graphics2D g, int x, int y, int width, double level, int color) {
    g.setColor(Figures.color(color, 0.2));
    g.fillRect(x, y, width, 6);
    g.setColor(new Color(color));
    g.fillRect(x, y, (int) Math.round(width * level), 6);
  }

  private static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
