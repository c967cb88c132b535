package dev.coro.internal.inspect;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Renders a local as one short line, whatever its {@code toString} does. */
public final class Values {
  private static final int MAX_LENGTH = 200;
  private static final int MAX_OWN_TEXT = 4_000;
  private static final int MAX_ELEMENTS = 10;
  private static final int MAX_NESTING = 2;

  private Values() {}

  public static String render(@Nullable Object value) {
    try {
      return oneLine(text(value, 0));
    } catch (Throwable failure) { // it may also wait, or recurse for ever
      return threw(value, failure);
    }
  }

  /** Returns what a value's own {@code toString} gives, cut off only if it is very long. */
  public static String ownText(@Nullable Object value) {
    try {
      String text = Objects.requireNonNullElse(String.valueOf(value), "null");
      return text.length() > MAX_OWN_TEXT ? text.substring(0, MAX_OWN_TEXT) + "..." : text;
    } catch (Throwable failure) {
      return threw(value, failure);
    }
  }

  private static String threw(@Nullable Object value, Throwable failure) {
    return "<"
        + Objects.requireNonNull(value).getClass().getName()
        + ": toString threw "
        + failure.getClass().getSimpleName()
        + ">";
  }

  /** Cuts a text short, and escapes its control characters. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < Math.min(text.length(), MAX_LENGTH); i++) {
      char c = text.charAt(i);
      line.append(
          c == '\n'
              ? "\\n"
              : Character.isISOControl(c) ? String.format("\\u%04x", (int) c) : String.valueOf(c));
    }
    return text.length() > MAX_LENGTH ? line + "..." : line.toString();
  }

  private static String text(@Nullable Object value, int nesting) {
    if (value instanceof CharSequence text) {
      return "\"" + text.subSequence(0, Math.min(text.length(), MAX_LENGTH)) + "\"";
    }
    if (value instanceof Collection<?> elements) {
      return list(elements.iterator(), elements.size(), nesting);
    }
    if (value instanceof Map<?, ?> map) {
      return list(map.entrySet().iterator(), map.size(), nesting);
    }
    if (value instanceof Map.Entry<?, ?> entry && nesting <= MAX_NESTING) {
      return text(entry.getKey(), nesting + 1) + "=" + text(entry.getValue(), nesting + 1);
    }
    if (value != null && value.getClass().isArray()) {
      List<@Nullable Object> first = new ArrayList<>();
      for (int i = 0; i < Math.min(Array.getLength(value), MAX_ELEMENTS); i++) {
        first.add(Array.get(value, i));
      }
      return list(first.iterator(), Array.getLength(value), nesting);
    }
    return Objects.requireNonNullElse(String.valueOf(value), "null");
  }

  private static String list(Iterator<?> elements, int size, int nesting) {
    List<String> list = new ArrayList<>();
    int shown = 0;
    for (; nesting < MAX_NESTING && shown < MAX_ELEMENTS && elements.hasNext(); shown++) {
      list.add(text(elements.next(), nesting + 1));
    }
    if (shown < size) {
      list.add("... " + size + " in all");
    }
    return list.toString();
  }
}
