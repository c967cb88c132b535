package dev.coro.inspector.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.coro.inspector.internal.probe.Controls;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.TimeoutException;

/** Answers requests: GET reads the page and its state, and POST alone changes the game. */
final class Routes implements HttpHandler {
  private static final String TEXT = "text/plain";
  private static final String JSON = "application/json";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "svg", "image/svg+xml", "css", "text/css", "js", "text/javascript");

  /** Trusted types make the browser refuse any text that a script would hand it as markup. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private final Guard guard;
  private final Probe probe;
  private final Report report;
  private final Farewell farewell;

  Routes(Guard guard, Probe probe, Report report, Farewell farewell) {
    this.report = report;
    this.farewell = farewell;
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
    String method = Commands.NAMES.contains(path) ? "POST" : "GET";
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      throw new Refusal(405, "Use " + method + " here.");
    }
    Parameters parameters = new Parameters(exchange.getRequestURI());
    if (Commands.NAMES.contains(path)) {
      Controls.Outcome outcome = probe.command(Commands.parse(path, parameters));
      send(exchange, Commands.statusOf(outcome), TEXT, outcome.text() + "\n");
    } else if (path.equals("view")) {
      send(exchange, 200, JSON, report.view(parameters.query()));
    } else if (path.equals("state")) {
      send(exchange, 200, JSON, report.state(parameters.query()));
    } else if (path.equals("end")) {
      farewell.await(news -> send(exchange, 200, JSON, String.valueOf(news)));
    } else if (!String.valueOf(exchange.getRequestURI().getRawPath()).startsWith(guard.root())) {
      exchange.getResponseHeaders().set("Location", guard.root());
      send(exchange, 308, TEXT, "The address ends with a slash.\n");
    } else {
      sendFile(exchange, path.isEmpty() ? "index.html" : path);
    }
  }

  private static void sendFile(HttpExchange exchange, String name) throws IOException, Refusal {
    String type = name.matches("[a-z]+\\.[a-z]+") ? TYPES.get(name.split("\\.", 2)[1]) : null;
    try (InputStream in = type == null ? null : Routes.class.getResourceAsStream(name)) {
      if (type == null || in == null) {
        throw new Refusal(404, "There is no such page.");
      }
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
    exchange.getResponseBody().flush(); // the program may be about to exit
  }
}
