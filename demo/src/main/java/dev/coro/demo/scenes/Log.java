package dev.coro.demo.scenes;

import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.time;

/** Prints lines stamped with the frame and the time of the calling scope. */
final class Log {
  private Log() {}

  /** Pads by hand, since loading {@code String.format} would lengthen the demo's start. */
  static void say(String text) {
    long hundredths = Math.round(time() * 100);
    String seconds = hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10;
    System.out.println(
        "frame " + pad(Long.toString(frame()), 3) + "  " + pad(seconds, 5) + " s  " + text);
  }

  private static String pad(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
