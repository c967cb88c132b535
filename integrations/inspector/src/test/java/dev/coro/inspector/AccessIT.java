package dev.coro.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is answered, and who is not. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class AccessIT {
  private final Game game = new Game();
  private final Client client = new Client(game.inspector);

  @AfterEach
  void close() {
    game.close();
  }

  private void assertRefused(int status, String cause, Client.Answer answer) {
    assertEquals(status, answer.status());
    assertTrue(answer.body().contains(cause), answer.body());
    assertNotEquals(game.timeSoon(), game.timeSoon());
  }

  @Test
  void theAddressIsLoopbackWithATokenOfItsOwn() throws Exception {
    assertTrue(InetAddress.getByName(client.address.getHost()).isLoopbackAddress());
    assertTrue(client.address.getPath().matches("/[0-9a-f]{32}/"));
    try (Inspector other = Inspector.open(game.scheduler)) {
      assertNotEquals(client.address.getPath(), other.address().getPath());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/pause", "/00000000000000000000000000000000/pause"})
  void theTokenIsNeeded(String path) throws Exception {
    assertRefused(403, "token", client.raw("POST", path, "Host: localhost"));
    assertRefused(403, "token", client.raw("GET", path, "Host: localhost"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Host: game.invalid", "Host: localhost.invalid:80"})
  void theHostMustBeLoopback(String header) throws Exception {
    assertRefused(403, "Host", client.raw("POST", client.address.getPath() + "pause", header));
  }

  @ParameterizedTest
  @ValueSource(strings = {"http://game.invalid", "http://localhost:2", "null"})
  void theOriginMustBeThePagesOwn(String origin) throws Exception {
    String path = client.address.getPath() + "pause";
    assertRefused(
        403, "Origin", client.raw("POST", path, "Host: localhost:1", "Origin: " + origin));
    assertEquals(
        200, client.raw("POST", path, "Host: localhost:1", "Origin: http://localhost:1").status());
  }

  static Stream<String> commands() {
    return Stream.of(
        "pause",
        "resume",
        "step",
        "back",
        "rewind?frame=1",
        "scale?value=0",
        "profile?value=false",
        "stop?id=1",
        "describe?id=1&path=0-0");
  }

  static Stream<String> routes() {
    return Stream.concat(
        commands().map(command -> "POST " + command),
        Stream.of("GET ", "GET state", "GET view", "GET end", "GET session.js"));
  }

  @ParameterizedTest
  @MethodSource("routes")
  void everyRouteIsGuarded(String route) throws Exception {
    String method = route.split(" ", 2)[0];
    String name = route.split(" ", 2)[1];
    String path = client.address.getPath() + name;
    assertRefused(403, "token", client.raw(method, "/" + name, "Host: localhost"));
    assertRefused(403, "Host", client.raw(method, path, "Host: game.invalid"));
    assertRefused(
        403, "Origin", client.raw(method, path, "Host: localhost", "Origin: http://game.invalid"));
  }

  @Test
  void theAddressWithoutItsSlashLeadsToThePage() throws Exception {
    String path = client.address.getPath();
    Client.Answer answer = client.raw("GET", path.substring(0, 33), "Host: localhost");
    assertEquals(308, answer.status());
    assertTrue(answer.head().contains("Location: " + path), answer.head());
    assertRefused(403, "token", client.raw("GET", path.substring(0, 32), "Host: localhost"));
    assertRefused(403, "token", client.raw("GET", "/" + "0".repeat(32), "Host: localhost"));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void onlyPostChangesAnything(String command) throws Exception {
    assertRefused(405, "POST", client.send("GET", command));
  }

  @Test
  void aRequestWithNoHostIsRefused() throws Exception {
    int status = client.raw("POST", client.address.getPath() + "pause", "Accept: */*").status();
    assertTrue(status == 400 || status == 403, "400 from the JDK's own check, or 403: " + status);
    assertNotEquals(game.timeSoon(), game.timeSoon());
  }

  @Test
  void onlyThePagesFilesAreServed() throws Exception {
    Client.Answer page = client.send("GET", "");
    assertTrue(page.body().contains("<title>coro inspector</title>"));
    assertTrue(page.head().contains("default-src 'self'"));
    assertEquals(404, client.send("GET", "Routes.class").status());
    assertEquals(404, client.send("GET", "missing.js").status());
  }

  @Test
  void stuckClientsHoldUpNeitherTheGameNorOtherPages() throws Exception {
    List<Socket> stuck = new ArrayList<>();
    try {
      for (int i = 0; i < 20; i++) {
        stuck.add(client.connect());
        stuck.get(i).getOutputStream().write("GET / HTTP/1.1\r\nHo".getBytes(UTF_8));
      }
      assertNotEquals(game.timeSoon(), game.timeSoon());
      assertEquals(200, client.send("GET", "state").status());
    } finally {
      for (Socket socket : stuck) {
        socket.close();
      }
    }
  }
}
