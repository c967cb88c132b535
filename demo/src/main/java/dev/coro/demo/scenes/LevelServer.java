package dev.coro.demo.scenes;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** A loopback server for {@link Download}. It answers for /meadow, and never for /swamp. */
final class LevelServer implements AutoCloseable {
  private static final String HOST = "127.0.0.1";

  private final HttpServer server;

  @SuppressWarnings("AddressSelection") // A literal address has no others to select from.
  LevelServer() throws IOException {
    server = HttpServer.create(new InetSocketAddress(HOST, 0), 0);
    server.createContext("/meadow", LevelServer::sendMeadow);
    server.createContext("/swamp", exchange -> {});
    server.start();
  }

  URI address(String path) {
    return URI.create("http://" + HOST + ":" + server.getAddress().getPort() + path);
  }

  private static void sendMeadow(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] level = "three oaks and a pond".getBytes(StandardCharsets.UTF_8);
      exchange.sendResponseHeaders(200, level.length);
      exchange.getResponseBody().write(level);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
