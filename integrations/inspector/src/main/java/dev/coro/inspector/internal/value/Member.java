package dev.coro.inspector.internal.value;

import org.jspecify.annotations.Nullable;

/** A local, a field, an element or a captured value. */
public record Member(String name, @Nullable Object value) {
  /** Returns its name, and then its value if that is plain, or else its class. */
  public String inBrief() {
    String plain = Summaries.plain(value);
    return name + " " + (plain != null || value == null ? plain : Summaries.className(value));
  }
}
