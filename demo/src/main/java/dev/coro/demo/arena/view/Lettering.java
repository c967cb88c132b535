package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Label;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A stroke font of capitals and digits, so that text looks alike on machines with any fonts. */
final class Lettering {
  static final double LEFT = 0;
  static final double CENTER = 0.5;
  static final double RIGHT = 1;

  /** A character, then its strokes: runs of x, y digits on a grid 4 wide and 6 high. */
  private static final String GLYPHS =
      """
      A 060110304146 0343|B 06003041423303 3344453606|C 4130100105163645|D 00304145360600
      E 40000646 0333|F 400006 0333|G 41301001051636454323|H 0006 4046 0343|I 1030 2026 1636
      J 4045361605|K 0006 401303 1346|L 000646|M 0600234046|N 06004640|O 103041453616050110
      P 06003041423303|Q 103041453616050110 2446|R 06003041423303 2346
      S 413010010213334445361605|T 0040 2026|U 000516364540|V 002640|W 0006234640|X 0046 4006
      Y 002340 2326|Z 00400646|0 103041453616050110|1 112026 1636|2 01103041423313040646
      3 01103041423323 334445361605|4 300444 3036|5 400003334445361605|6 30100105163645443303
      7 00404126|8 13020110304142331304051636454433|9 16364541301001021343
      . 2526|, 2517|+ 0343 2125|x 0246 4206
      """;

  private static final int HEIGHT = 6;
  private static final int ADVANCE = 6;
  private static final Map<Character, String[]> STROKES = readGlyphs();

  private Lettering() {}

  static void draw(Surface surface, Label label) {
    String shown = label.text.substring(0, (int) Math.ceil(label.text.length() * label.typed));
    double left = label.x - width(label.text, label.size) / 2;
    draw(surface, runs(shown, label.size, left, label.y), label.size, label.color, label.alpha);
  }

  /** Draws letters {@code size} pixels high, with their middle at y. Others are left blank. */
  static void draw(
      Surface surface, String text, double size, double x, double y, double anchor, int color) {
    draw(surface, runs(text, size, x - anchor * width(text, size), y), size, color, 1);
  }

  private static void draw(
      Surface surface, List<double[]> runs, double size, int color, double alpha) {
    // A dark edge keeps the letters legible over sparks.
    surface.strokes(runs, 5 + size / 13, 0x020209, 0.75 * alpha);
    surface.strokes(runs, 0.5 + size / 13, color, alpha);
  }

  private static List<double[]> runs(String text, double size, double left, double middle) {
    double unit = size / HEIGHT;
    List<double[]> runs = new ArrayList<>();
    for (int letter = 0; letter < text.length(); letter++) {
      for (String stroke : STROKES.getOrDefault(text.charAt(letter), new String[0])) {
        double[] points = new double[stroke.length()];
        for (int i = 0; i < points.length; i += 2) {
          points[i] = left + (letter * ADVANCE + stroke.charAt(i) - '0') * unit;
          points[i + 1] = middle - size / 2 + (stroke.charAt(i + 1) - '0') * unit;
        }
        runs.add(points);
      }
    }
    return runs;
  }

  private static double width(String text, double size) {
    return (text.length() * ADVANCE - 2) * size / HEIGHT;
  }

  private static Map<Character, String[]> readGlyphs() {
    Map<Character, String[]> strokes = new HashMap<>();
    for (String glyph : GLYPHS.strip().split("[|\n]", -1)) {
      strokes.put(glyph.charAt(0), glyph.substring(2).split(" ", -1));
    }
    return strokes;
  }
}
