package dev.coro.inspector.internal.value;

import dev.coro.Coroutine;
import dev.coro.Scope;
import dev.coro.internal.inspect.Values;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Describes a value in one line. */
final class Summaries {
  private static final int PREVIEWED = 4;
  private static final int MAX_PREVIEW = 24;
  private static final Pattern PACKAGE_AND_OUTER = Pattern.compile("(.*\\.)?(.*\\$(?=\\p{L}))?");

  private Summaries() {}

  /** Returns all there is to say of a value that does not unfold, and null for any other. */
  static @Nullable String plain(@Nullable Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Character letter) {
      return Values.oneLine("'" + letter + "'");
    } else if (value instanceof Coroutine<?> coroutine) {
      return Values.oneLine("coroutine \"" + coroutine.name() + "\", " + coroutine.state());
    } else if (value instanceof Scope scope) {
      return Values.oneLine("scope \"" + scope.name() + "\"");
    }
    return value == null || isJdkValue(value) ? Values.render(value) : null;
  }

  private static boolean isJdkValue(Object value) {
    return Fields.isJdk(value.getClass())
        && (value instanceof Number
            || value instanceof Boolean
            || value instanceof CharSequence
            || value instanceof AtomicBoolean
            || value instanceof UUID
            || value instanceof Class
            || value.getClass().getPackageName().equals("java.time"));
  }

  /** Returns such as {@code int[3]}, or {@code ArrayList (3)}. */
  static String type(Object value, Contents contents) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      return type.getSimpleName().replaceFirst("\\[", "[" + contents.elementCount());
    } else if (Captures.isLambda(type)) {
      return "lambda in " + shortName(Captures.hostName(type));
    }
    String name = shortName(type.getName());
    if (name.matches("(List|Set|Map)(N|12|1)") && Fields.isJdk(type)) { // from List.of and the like
      name = name.replaceFirst("(N|12|1)$", "");
    }
    return contents.hasElements() ? name + " (" + contents.elementCount() + ")" : name;
  }

  static String className(Object value) {
    return shortName(value.getClass().getTypeName());
  }

  /** Returns the first few plain members. */
  static String preview(Contents contents) {
    List<Member> members = contents.hasElements() ? contents.page(0, PREVIEWED) : contents.fields();
    StringJoiner preview = new StringJoiner(", ");
    int shown = 0;
    for (Member member : members) {
      String text = plain(member.value());
      if (text != null && text.length() <= MAX_PREVIEW && shown < PREVIEWED) {
        preview.add(member.name().startsWith("[") ? text : member.name() + "=" + text);
        shown++;
      } else if (contents.hasElements()) {
        break;
      }
    }
    return shown > 0 && shown < contents.size() ? preview + ", …" : preview.toString();
  }

  private static String shortName(String name) {
    return PACKAGE_AND_OUTER.matcher(name).replaceFirst("");
  }
}
