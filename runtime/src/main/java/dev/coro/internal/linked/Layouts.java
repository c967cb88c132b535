package dev.coro.internal.linked;

import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.FrameLayout.Variable;
import java.util.ArrayList;
import java.util.List;

/** Makes the layout of a linked frame class. */
public final class Layouts {
  private Layouts() {}

  /**
   * Takes what {@link FrameLayout} does, in forms that need little code and no control characters,
   * some of which TeaVM cannot write into C.
   *
   * @param lines two characters per wait, as {@link #encodeLines} gives them
   * @param variables the descriptor, usage and names of each
   */
  public static FrameLayout of(
      Class<?> host,
      boolean ofRuntime,
      String method,
      String sourceFile,
      String lines,
      String guarded,
      String[] variables) {
    char[] decoded = new char[lines.length() / 2];
    for (int i = 0; i < decoded.length; i++) {
      decoded[i] = (char) ((lines.charAt(2 * i) << 8) | (lines.charAt(2 * i + 1) & 0xFF));
    }
    List<Variable> all = new ArrayList<>();
    for (int i = 0; i < variables.length; i += 3) {
      all.add(new Variable(variables[i], variables[i + 1], variables[i + 2]));
    }
    return new FrameLayout(host, ofRuntime, method, sourceFile, new String(decoded), guarded, all);
  }

  /** Writes each byte as one of the letters from U+0100 on. */
  public static String encodeLines(String lines) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.length(); i++) {
      char line = lines.charAt(i);
      text.append((char) (0x100 | (line >> 8))).append((char) (0x100 | (line & 0xFF)));
    }
    return text.toString();
  }
}
