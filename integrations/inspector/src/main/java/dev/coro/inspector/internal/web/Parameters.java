package dev.coro.inspector.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coro.inspector.internal.report.Costs;
import dev.coro.inspector.internal.report.Query;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The parameters in a request's address, checked. */
final class Parameters {
  private static final int MAX_SCALE = 100;
  private static final String PATH = "\\w+-\\w+(?:/\\d{1,9}+)*+";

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

  Query query() throws Refusal {
    return new Query(
        new Query.Listing(text("filter"), text("site"), keys("folded"), keys("callers")),
        text("selected").isEmpty() ? 0 : id("selected"),
        pages("values"),
        costsBy("by"),
        text("frame").isEmpty() ? 0 : frame("frame"));
  }

  long id(String name) throws Refusal {
    return Long.parseLong(matching(name, "\\d{1,18}", "the id of a coroutine"));
  }

  long frame(String name) throws Refusal {
    return Long.parseLong(matching(name, "\\d{1,18}", "the number of a frame"));
  }

  boolean flag(String name) throws Refusal {
    return Boolean.parseBoolean(matching(name, "true|false", "true or false"));
  }

  String path(String name) throws Refusal {
    return matching(name, PATH, "the path of a value");
  }

  private Set<String> keys(String name) {
    return Set.copyOf(List.of(text(name).split(",", -1)));
  }

  private Costs.By costsBy(String name) throws Refusal {
    String by = matching(name, "|coroutine|line|scope", "coroutine, line or scope");
    return by.isEmpty() ? Costs.By.COROUTINE : Costs.By.valueOf(by.toUpperCase(Locale.ROOT));
  }

  private Map<String, Integer> pages(String name) throws Refusal {
    Map<String, Integer> pages = new HashMap<>();
    for (String page : keys(name)) {
      if (page.matches(PATH + ":\\d{1,9}")) {
        int colon = page.indexOf(':');
        pages.put(page.substring(0, colon), Integer.valueOf(page.substring(colon + 1)));
      } else if (!page.isEmpty()) {
        throw wrong(name, "a list of path:index");
      }
    }
    return pages;
  }

  private String matching(String name, String pattern, String expected) throws Refusal {
    if (!text(name).matches(pattern)) {
      throw wrong(name, expected);
    }
    return text(name);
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
