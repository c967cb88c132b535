package dev.coro.inspector.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.coro.inspector.internal.probe.Pace;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.report.Query;
import dev.coro.inspector.internal.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;

/** Answers requests: GET reads the page and its state, and POST alone changes the game. */
final class Routes implements HttpHandler {
  private static final String TEXT = "text/plain";
  private static final Set<String> COMMANDS = Set.of("pause", "resume", "step", "scale", "stop");
  private static final Map<String, String> FILES =
      Map.of(
          "index.html", "text/html",
          "icon.svg", "image/svg+xml",
          "style.css", "text/css",
          "main.js", "text/javascript",
          "dom.js", "text/javascript",
          "panels.js", "text/javascript",
          "chart.js", "text/javascript");

  /** Trusted types make the browser refuse any text that a script would hand it as markup. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private final Guard guard;
  private final Probe probe;

  Routes(Guard guard, Probe probe) {
    this.guard = guard;
    this.probe = probe;
  }

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      try {
        route(exchange, guard.admit(exchange));
      } catch (Refusal e) {
        send(exchange, e.status, TEXT, e.getMessage() + "\n");
      } catch (TimeoutException e) {
        send(exchange, 503, TEXT, e.getMessage() + "\n");
      } catch (RuntimeException e) {
        send(exchange, 500, TEXT, "The inspector failed: " + e + "\n");
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt(); // the inspector is closing
      }
    }
  }

  private void route(HttpExchange exchange, String path)
      throws IOException, Refusal, InterruptedException, TimeoutException {
    String method = COMMANDS.contains(path) ? "POST" : "GET";
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      throw new Refusal(405, "Use " + method + " here.");
    }
    Parameters parameters = new Parameters(exchange.getRequestURI());
    if (COMMANDS.contains(path)) {
      command(path, parameters);
      send(exchange, 200, TEXT, "Done.\n");
    } else if (path.equals("state")) {
      send(exchange, 200, "application/json", Report.json(probe, query(parameters)));
    } else {
      sendFile(exchange, path.isEmpty() ? "index.html" : path);
    }
  }

  private void command(String name, Parameters parameters)
      throws Refusal, InterruptedException, TimeoutException {
    switch (name) {
      case "pause" -> probe.steer(pace -> pace.setHeld(true));
      case "resume" -> probe.steer(pace -> pace.setHeld(false));
      case "step" -> probe.steer(Pace::step);
      case "scale" -> {
        double factor = parameters.scale("value");
        probe.steer(pace -> pace.setFactor(factor));
      }
      default -> {
        long id = parameters.id("id");
        if (!probe.stop(id)) {
          throw new Refusal(404, "Coroutine #" + id + " is not live.");
        }
      }
    }
  }

  private static Query query(Parameters parameters) throws Refusal {
    return new Query(
        parameters.text("filter"),
        parameters.text("site"),
        Set.copyOf(List.of(parameters.text("folded").split(",", -1))),
        parameters.text("selected").isEmpty() ? 0 : parameters.id("selected"));
  }

  private static void sendFile(HttpExchange exchange, String name) throws IOException, Refusal {
    String type = FILES.get(name);
    if (type == null) {
      throw new Refusal(404, "There is no such page.");
    }
    try (InputStream in = Objects.requireNonNull(Routes.class.getResourceAsStream(name), name)) {
      send(exchange, 200, type, new String(in.readAllBytes(), UTF_8));
    }
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(status, -1);
      return;
    }
    byte[] bytes = body.getBytes(UTF_8);
    exchange.sendResponseHeaders(status, bytes.length);
    exchange.getResponseBody().write(bytes);
  }
}
