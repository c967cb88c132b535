package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Label;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.HashMap;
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
  private static final Map<Character, Path2D> PATHS = readGlyphs();

  private Lettering() {}

  static void draw(Graphics2D g, Label label) {
    String shown = label.text.substring(0, (int) Math.ceil(label.text.length() * label.typed));
    double left = label.x - width(label.text, label.size) / 2;
    draw(g, shown, label.size, left, label.y, LEFT, Figures.color(label.color, label.alpha));
  }

  /** Draws letters {@code size} pixels high, with their middle at y. Others are left blank. */
  static void draw(
      Graphics2D g, String text, double size, double x, double y, double anchor, Color color) {
    AffineTransform place =
        AffineTransform.getTranslateInstance(x - anchor * width(text, size), y - size / 2);
    place.scale(size / HEIGHT, size / HEIGHT);
    Path2D line = new Path2D.Double();
    for (int i = 0; i < text.length(); i++) {
      Path2D glyph = PATHS.get(text.charAt(i));
      if (glyph != null) {
        line.append(glyph.getPathIterator(place), false);
      }
      place.translate(ADVANCE, 0);
    }
    // A dark edge keeps the letters legible over sparks.
    stroke(g, line, 5 + size / 13, new Color(2, 2, 9, color.getAlpha() * 3 / 4));
    stroke(g, line, 0.5 + size / 13, color);
  }

  private static void stroke(Graphics2D g, Path2D line, double width, Color color) {
    g.setColor(color);
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_SQUARE, BasicStroke.JOIN_BEVEL));
    g.draw(line);
  }

  private static double width(String text, double size) {
    return (text.length() * ADVANCE - 2) * size / HEIGHT;
  }

  private static Map<Character, Path2D> readGlyphs() {
    Map<Character, Path2D> paths = new HashMap<>();
    for (String glyph : GLYPHS.strip().split("[|\n]", -1)) {
      Path2D path = new Path2D.Double();
      for (String stroke : glyph.substring(2).split(" ", -1)) {
        path.moveTo(stroke.charAt(0) - '0', stroke.charAt(1) - '0');
        for (int i = 2; i < stroke.length(); i += 2) {
          path.lineTo(stroke.charAt(i) - '0', stroke.charAt(i + 1) - '0');
        }
      }
      paths.put(glyph.charAt(0), path);
    }
    return paths;
  }
}
