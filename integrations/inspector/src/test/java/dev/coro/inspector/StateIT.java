package dev.coro.inspector;

import static dev.coro.inspector.Client.at;
import static dev.coro.inspector.Client.outline;
import static dev.coro.inspector.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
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
          Scope level = scheduler.newScope();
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
    assertEquals(
        List.of("s1:1", " s2:1", "  s3:1", "   c3:0"),
        outline(client.state("filter=" + filter, any -> true)));
  }

  @Test
  void theSelectedCoroutineShowsItsCallsAndLocals() throws Exception {
    startLevel();
    JsonObject state = client.stateMatching("selected=2", 3);
    assertTrue(text(state, "reading.selected.calls.0.place").contains("patrol(Scripts.java:"));
    assertEquals("3", text(state, "reading.selected.calls.0.locals.laps"));
    assertEquals("\"north gate\"", text(state, "reading.selected.calls.1.locals.post"));
    client.post("stop?id=1");
    assertTrue(at(client.stateMatching("selected=1", 2), "reading.selected").isJsonNull());
  }

  @Test
  void localsAreRenderedOnTheGamesThread() throws Exception {
    Object local =
        new Object() {
          @Override
          public String toString() {
            return Thread.currentThread().getName();
          }
        };
    game.run(scheduler -> scheduler.start(() -> keep(local)));
    JsonObject state = client.stateMatching("selected=1", 1);
    assertEquals("game loop", text(state, "reading.selected.calls.1.locals.local"));
  }

  private void keep(Object local) {
    scripts.sleep();
    scripts.cleanedUp = local.toString();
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
    assertTrue(state.toString().length() < 50_000);
    assertEquals("100000", text(state, "sites.0.count"));
    assertEquals(List.of(" s2:1", "  c100001:0", " c1:0"), outline(state).subList(1, 4));
    assertEquals(" s1c:99940", outline(state).get(63));
    String site = URLEncoder.encode(text(state, "sites.1.key"), UTF_8);
    assertEquals(
        List.of("s1:1", " s2:1", "  c100001:0"), outline(client.stateMatching("site=" + site, 1)));
  }

  @Test
  void theLatestFailuresAreKeptAndStillReachTheHandler() throws Exception {
    List<Throwable> handled = new CopyOnWriteArrayList<>();
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> handled.add(failure));
          for (int i = 1; i <= 30; i++) {
            scheduler.start(scripts::fail).named("bomb " + i);
          }
        });
    JsonObject state = client.state("", now -> text(now, "reading.failureCount").equals("30"));
    assertEquals(30, handled.size());
    assertEquals(20, at(state, "reading.failures").getAsJsonArray().size());
    assertEquals("bomb 30", text(state, "reading.failures.0.coroutine"));
    assertTrue(text(state, "reading.failures.0.trace").contains(Scripts.MARKUP));
    assertTrue(text(state, "reading.failures.0.trace").contains("Scripts.fail("));
  }

  @Test
  void aHungGameShowsItsStackAndDropsCommands() throws Exception {
    game.run(scheduler -> scheduler.start(scripts::hang));
    JsonObject state =
        client.state("", now -> at(now, "stall").toString().contains("Scripts.hang("));
    assertTrue(at(state, "stall.inFrame").getAsBoolean());
    assertEquals("game loop", text(state, "stall.thread"));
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
