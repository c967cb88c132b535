package dev.coro.internal.save.code;

import dev.coro.internal.script.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects one line for each changed or renamed method in which waiting calls go on. */
public final class CallChanges {
  /** By method. One that has only been renamed has none. */
  private final Map<String, Set<String>> places = new LinkedHashMap<>();

  void changed(String method, Point point) {
    placesIn(method)
        .add(
            point.isLabel()
                ? "the label \"" + point.label() + "\""
                : "its call of " + point.callee());
  }

  void renamed(String method) {
    placesIn(method);
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    places.forEach(
        (method, at) ->
            lines.add(
                at.isEmpty()
                    ? "a waiting call goes on in " + method + ", which has been renamed"
                    : method
                        + " has changed, and a waiting call goes on at "
                        + String.join(", and another at ", at)));
    return lines;
  }

  private Set<String> placesIn(String method) {
    return places.computeIfAbsent(method, unused -> new LinkedHashSet<>());
  }
}
