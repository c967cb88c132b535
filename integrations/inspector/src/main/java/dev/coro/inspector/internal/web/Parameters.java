package dev.coro.inspector.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The parameters in a request's address, checked. */
final class Parameters {
  private static final int MAX_SCALE = 100;

  private final Map<String, String> values = new HashMap<>();

  Parameters(URI address) {
    for (String pair : Objects.requireNonNullElse(address.getRawQuery(), "").split("&", -1)) {
      String[] parts = pair.split("=", 2);
      values.put(parts[0], parts.length == 1 ? "" : URLDecoder.decode(parts[1], UTF_8));
    }
  }

  /** Returns an empty text for one that is missing. */
  String text(String name) {
    return values.getOrDefault(name, "");
  }

  long id(String name) throws Refusal {
    if (!text(name).matches("\\d{1,18}")) {
      throw wrong(name, "the id of a coroutine");
    }
    return Long.parseLong(text(name));
  }

  double scale(String name) throws Refusal {
    if (!text(name).matches("\\d+(\\.\\d+)?") || Double.parseDouble(text(name)) > MAX_SCALE) {
      throw wrong(name, "a number from 0 to " + MAX_SCALE);
    }
    return Double.parseDouble(text(name));
  }

  private Refusal wrong(String name, String expected) {
    return new Refusal(400, name + " must be " + expected + ", but is \"" + text(name) + "\".");
  }
}
