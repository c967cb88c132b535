package dev.coro.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.function.Predicate;

/** Talks to an inspector over a plain socket, since the JDK's clients will not set Host. */
final class Client {
  record Answer(int status, String head, String body) {}

  final URI address;

  Client(Inspector inspector) {
    address = inspector.address();
  }

  Socket connect() throws IOException {
    Socket socket = new Socket(address.getHost(), address.getPort());
    socket.setSoTimeout(60_000);
    return socket;
  }

  Answer raw(String method, String path, String... headers) throws IOException {
    try (Socket socket = connect()) {
      String request = method + " " + path + " HTTP/1.1\r\nConnection: close\r\n";
      socket
          .getOutputStream()
          .write((request + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
      String[] parts =
          new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
      return new Answer(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
    }
  }

  Answer send(String method, String path) throws IOException {
    return raw(method, address.getPath() + path, "Host: " + address.getAuthority());
  }

  void post(String command) throws IOException {
    Answer answer = send("POST", command);
    assertEquals(200, answer.status(), answer.body());
  }

  /** Asks again and again, as the page does, until the state is as wanted. */
  JsonObject state(String query, Predicate<JsonObject> wanted) throws Exception {
    while (!Thread.interrupted()) {
      Answer answer = send("GET", "view?" + query);
      assertEquals(200, answer.status(), answer.body());
      JsonObject state = JsonParser.parseString(answer.body()).getAsJsonObject();
      if (wanted.test(state)) {
        return state;
      }
    }
    throw new InterruptedException("the state never was as wanted");
  }

  JsonObject stateMatching(String query, int count) throws Exception {
    return state(query, state -> at(state, "matching").getAsInt() == count);
  }

  /** Asks until the game has answered. */
  JsonObject reading(String query) throws Exception {
    return state(
        query, state -> !at(state, "reading").isJsonNull() && at(state, "age").getAsDouble() < 1);
  }

  static List<JsonElement> list(JsonElement json, String path) {
    return at(json, path).getAsJsonArray().asList();
  }

  /** Returns the text of a local in one of the selected coroutine's calls. */
  static String local(JsonObject state, int call, String name) {
    return list(state, "reading.selected.calls." + call + ".locals").stream()
        .filter(local -> text(local, "name").equals(name))
        .map(local -> text(local, "text"))
        .findAny()
        .orElseThrow();
  }

  /** Follows a path such as {@code rows.0.depth}. */
  static JsonElement at(JsonElement json, String path) {
    JsonElement found = json;
    for (String step : path.split("\\.", -1)) {
      found =
          found.isJsonArray()
              ? found.getAsJsonArray().get(Integer.parseInt(step))
              : found.getAsJsonObject().get(step);
    }
    return found;
  }

  static String text(JsonElement json, String path) {
    return at(json, path).getAsString();
  }

  /** Returns each row's key, indented by its depth, with its count. */
  static List<String> outline(JsonObject state) {
    return state.getAsJsonArray("rows").asList().stream()
        .map(
            row ->
                " ".repeat(at(row, "depth").getAsInt())
                    + text(row, "key")
                    + ":"
                    + text(row, "count"))
        .toList();
  }
}
