package dev.coro.inspector.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;

/** Keeps out other users of the machine, by a token, and other pages in the user's browser. */
final class Guard {
  /** Any port, for a tunnel. A page that has its own name resolve to loopback sends that name. */
  private static final Pattern LOOPBACK =
      Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[(::1|0:0:0:0:0:0:0:1)\\])(:\\d+)?");

  private final String root;

  Guard() {
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    root = "/" + HexFormat.of().formatHex(token) + "/";
  }

  /** Returns the path that holds the token, and begins every other. */
  String root() {
    return root;
  }

  /** Returns the request's path after the token. The slash after that may be left out. */
  String admit(HttpExchange exchange) throws Refusal {
    String host = exchange.getRequestHeaders().getFirst("Host");
    if (host == null || !LOOPBACK.matcher(host).matches()) {
      throw new Refusal(403, "The Host must be 127.0.0.1 or localhost.");
    }
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    if (origin != null && !origin.equals("http://" + host)) {
      throw new Refusal(403, "The Origin must be the inspector's own page.");
    }
    String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
    path = path.length() == root.length() - 1 ? path + "/" : path;
    String start = path.substring(0, Math.min(path.length(), root.length()));
    if (!MessageDigest.isEqual(root.getBytes(UTF_8), start.getBytes(UTF_8))) {
      throw new Refusal(
          403, "The token is missing or wrong. Open the whole address that the program printed.");
    }
    return path.substring(root.length());
  }
}
