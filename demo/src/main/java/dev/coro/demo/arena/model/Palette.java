package dev.coro.demo.arena.model;

/** The game's colours, as 0xRRGGBB. */
public final class Palette {
  public static final int WHITE = 0xFFFFFF;
  public static final int GREY = 0x8C9AC4;
  public static final int CYAN = 0x3CE6FF;
  public static final int AZURE = 0x3C96FF;
  public static final int BLUE = 0x4070FF;
  public static final int VIOLET = 0xB060FF;
  public static final int PINK = 0xFF3C96;
  public static final int RED = 0xFF4040;
  public static final int ORANGE = 0xFF9628;
  public static final int YELLOW = 0xFFE650;
  public static final int GREEN = 0x50FF8C;
  public static final int FLOOR = 0x2838A0;
  public static final int SLOW_FLOOR = 0x10A090;

  private Palette() {}

  /** The colour that lies {@code fraction} of the way from one to the other. */
  public static int mix(int from, int to, double fraction) {
    int weight = (int) (Math.max(0, Math.min(1, fraction)) * 256);
    int redBlue = (from & 0xFF00FF) * (256 - weight) + (to & 0xFF00FF) * weight;
    int green = (from & 0xFF00) * (256 - weight) + (to & 0xFF00) * weight;
    return ((redBlue >>> 8) & 0xFF00FF) | ((green >>> 8) & 0xFF00);
  }
}
