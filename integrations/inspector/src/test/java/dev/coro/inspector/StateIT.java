package dev.coro.inspector;

import static dev.coro.inspector.Client.at;
import static dev.coro.inspector.Client.outline;
import static dev.coro.inspector.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.coro.Scheduler;
import dev.coro.Scope;
import java.net.URLEncoder;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the inspector reads of a game. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StateIT {
  private final Game game = new Game();
  private final Client client = new Client(game.inspector);
  private final Scripts scripts = new Scripts();

  @AfterEach
  void close() {
    game.close();
  }

  private void startLevel() {
    game.run(
        scheduler -> {
          scheduler.start(scripts::sleep).named("music");
          Scope level = scheduler.newScope().named("Cellar");
          level.newScope().start(() -> scripts.guard("north gate")).named("Guard");
        });
  }

  @Test
  void theTreeNestsScopesAndForks() throws Exception {
    startLevel();
    JsonObject state = client.stateMatching("", 3);
    assertEquals(
        List.of("s1:3", " s2:2", "  s3:2", "   c2:1", "    c3:0", " c1:0"), outline(state));
    assertEquals("music", text(state, "rows.5.coroutine.name"));
    assertEquals("scaled time", text(state, "rows.5.coroutine.awaited"));
    assertTrue(text(state, "rows.5.coroutine.remaining").matches("\\d+\\.\\d\\d s"));
    assertEquals(List.of("s1:3", " s2:2", " c1:0"), outline(client.stateMatching("folded=s2", 3)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"LOOKOUT", "next+frame", "Scripts.count", "%233"})
  void aFilterKeepsMatchesAndTheirScopes(String filter) throws Exception {
    startLevel();
    client.stateMatching("", 3);
    assertEquals(List.of("s1:1", " s2:1", "  s3:1", "   c3:0"), outline(filtered(filter)));
  }

  @Test
  void theSelectedCoroutineShowsItsCallsAndLocals() throws Exception {
    startLevel();
    JsonObject state = client.stateMatching("selected=2", 3);
    assertTrue(text(state, "reading.selected.calls.0.place.full").contains("patrol(Scripts.java:"));
    assertEquals("3", Client.local(state, 0, "laps"));
    assertEquals("\"north gate\"", Client.local(state, 1, "post"));
    client.post("stop?id=1");
    assertTrue(at(client.stateMatching("selected=1", 2), "reading.selected").isJsonNull());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Scripts.guard", "startLevel+%CE%BB:", "cellar", "post+%22NORTH", "laps"})
  void aFilterFindsCallersScopesAndLocals(String filter) throws Exception {
    startLevel();
    client.stateMatching("", 3);
    List<String> rows = outline(filtered(filter));
    assertTrue(rows.stream().anyMatch(row -> row.contains("c2:")), rows.toString());
    assertFalse(rows.contains(" c1:0"), rows.toString());
  }

  @Test
  void aFilterFindsCapturedValuesAndTheTagsOfScopes() throws Exception {
    game.run(
        scheduler -> {
          Scope slow = scheduler.newScope().named("swamp");
          slow.setTimeScale(0.5);
          slow.start(() -> Door.guard(new Door(), 31));
          scheduler.start(() -> Door.guard(new Door(), 47));
        });
    client.stateMatching("", 2);
    assertEquals(List.of("s1:1", " c2:0"), outline(filtered("need+47")));
    assertEquals(List.of("s1:1", " s2:1", "  c1:0"), outline(filtered("0.5%C3%97")));
    assertEquals(List.of("s1:1", " s2:1", "  c1:0"), outline(filtered("scope+2")));
    assertEquals("2", text(filtered("gate+door"), "matching"));
    assertEquals("2", text(filtered("scheduler"), "matching"));
    assertEquals("0", text(filtered("schedul"), "matching"));
  }

  private JsonObject filtered(String filter) throws Exception {
    return client.state("filter=" + filter, now -> !at(now, "searching").getAsBoolean());
  }

  @Test
  void theRouteStateAnswersAsInTheFirstRelease() throws Exception {
    startLevel();
    game.run(scheduler -> scheduler.setErrorHandler((coroutine, failure) -> {}));
    game.run(scheduler -> scheduler.start(scripts::failOtherwise).named("bomb"));
    client.state(
        "", now -> text(now, "failures.total").equals("1") && text(now, "matching").equals("3"));
    JsonElement state = JsonParser.parseString(client.send("GET", "state?selected=2").body());
    assertEquals("3", text(state, "reading.selected.calls.0.locals.laps"));
    assertTrue(text(state, "reading.selected.calls.0.place").contains("patrol(Scripts.java:"));
    assertEquals("1", text(state, "reading.failureCount"));
    assertEquals("bomb", text(state, "reading.failures.0.coroutine"));
    assertFalse(Client.list(state, "reading.frameMicros").isEmpty());
    assertEquals("2", text(state, "rows.4.coroutine.parent"));
    assertTrue(text(state, "rows.5.coroutine.calls.0.place").contains("sleep(Scripts.java:"));
    assertTrue(text(state, "sites.0.place").contains("sleep(Scripts.java:"));
  }

  @Test
  void aLineUnfoldsIntoItsCallers() throws Exception {
    game.run(
        scheduler -> {
          for (int i = 0; i < 5; i++) {
            scheduler.start(i < 2 ? this::nap : this::doze);
          }
        });
    String line = text(client.stateMatching("", 5), "sites.0.key");
    JsonObject state = client.stateMatching("callers=" + line, 5);
    assertEquals(
        List.of("0 Scripts.sleep 5", "1 StateIT.doze 3", "1 StateIT.nap 2"),
        Client.list(state, "sites").stream()
            .map(at -> text(at, "depth") + " " + text(at, "place.method") + " " + text(at, "count"))
            .toList());
    assertEquals(
        List.of("s1:2", " c1:0", " c2:0"),
        outline(client.stateMatching("site=" + text(state, "sites.2.key"), 2)));
  }

  private void nap() {
    scripts.sleep();
  }

  private void doze() {
    scripts.sleep();
  }

  @Test
  void aCrowdIsReadOverManyFramesAndSentInBrief() throws Exception {
    game.run(
        scheduler -> {
          for (int i = 0; i < 100_000; i++) {
            scheduler.start(scripts::sleep);
          }
          scheduler.newScope().start(scripts::count);
        });
    JsonObject state = client.stateMatching("", 100_001);
    assertTrue(at(state, "censusFrames").getAsInt() > 1);
    assertTrue(state.toString().length() < 100_000);
    assertEquals("100000", text(state, "sites.0.count"));
    assertEquals(List.of(" s2:1", "  c100001:0", " c1:0"), outline(state).subList(1, 4));
    assertEquals(" s1c:99940", outline(state).get(63));
    String site = URLEncoder.encode(text(state, "sites.1.key"), UTF_8);
    assertEquals(
        List.of("s1:1", " s2:1", "  c100001:0"), outline(client.stateMatching("site=" + site, 1)));
  }

  @Test
  void repeatsOfAFailureAreGroupedAndStillReachTheHandler() throws Exception {
    List<Throwable> handled = new CopyOnWriteArrayList<>();
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> handled.add(failure));
          scheduler.start(scripts::failOtherwise).named("first");
          for (int i = 1; i <= 300; i++) {
            scheduler.start(scripts::fail).named("bomb " + i);
          }
        });
    JsonObject state = client.state("", now -> text(now, "failures.total").equals("301"));
    game.timeSoon();
    assertEquals(301, handled.size());
    assertEquals(
        List.of("300 bomb 300", "1 first"),
        Client.list(state, "failures.groups").stream()
            .map(group -> text(group, "count") + " " + text(group, "coroutine"))
            .toList());
    assertTrue(text(state, "failures.groups.0.message").contains(Scripts.MARKUP));
    assertTrue(text(state, "failures.groups.0.trace").contains("Scripts.fail("));
  }

  @Test
  void aFailureWithNoTraceSaysHowToGetOne() throws Exception {
    RuntimeException bare = new NullPointerException();
    bare.setStackTrace(new StackTraceElement[0]);
    game.run(scheduler -> scheduler.setErrorHandler((coroutine, failure) -> {}));
    game.scheduler.execute(
        () -> {
          throw bare;
        });
    JsonObject state = client.state("", now -> text(now, "failures.total").equals("1"));
    assertTrue(text(state, "failures.groups.0.trace").contains("-XX:-OmitStackTraceInFastThrow"));
  }

  @Test
  void profilingDoesNotSplitAGroupOfFailures() throws Exception {
    game.run(scheduler -> scheduler.setErrorHandler((coroutine, failure) -> {}));
    for (int i = 1; i <= 2; i++) {
      game.run(scheduler -> scheduler.start(scripts::fail));
      game.timeSoon();
      assertEquals(i, at(client.reading(""), "failures.groups.0.count").getAsInt());
    }
  }

  @Test
  void aHungGameShowsItsStackAndDropsCommands() throws Exception {
    game.run(scheduler -> scheduler.start(scripts::ambush).named("troll"));
    JsonObject state =
        client.state("", now -> at(now, "stall").toString().contains("Scripts.hang("));
    assertTrue(at(state, "stall.inFrame").getAsBoolean());
    assertEquals("game loop", text(state, "stall.thread"));
    assertEquals("troll", text(state, "stall.coroutine.name"));
    assertEquals(1, Client.list(state, "stall.coroutine.callers").size());
    assertTrue(text(state, "stall.coroutine.callers.0").contains("Scripts.ambush("));
    assertEquals(503, client.send("POST", "pause").status());
    scripts.gate.release();
    client.state("", now -> at(now, "stall").isJsonNull());
    assertNotEquals(game.timeSoon(), game.timeSoon());
  }

  @Test
  void aSchedulerThatNobodyTicksIsNotCalledHung() throws Exception {
    try (Inspector idle = Inspector.open(new Scheduler())) {
      JsonObject state = new Client(idle).state("", now -> !at(now, "stall").isJsonNull());
      assertFalse(at(state, "stall.inFrame").getAsBoolean());
    }
  }
}
