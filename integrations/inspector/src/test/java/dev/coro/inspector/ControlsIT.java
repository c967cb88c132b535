package dev.coro.inspector;

import static dev.coro.Coroutines.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.Signal;
import java.net.ConnectException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pause, step, time scale and stop. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ControlsIT {
  private final Game game = new Game();
  private final Client client = new Client(game.inspector);
  private final Scripts scripts = new Scripts();

  @AfterEach
  void close() {
    game.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tick", "update", "update and endFrame"})
  void aStepIsExactlyOneFrameInAnyLoop(String loop) throws Exception {
    try (Game looping = new Game(scheduler -> frame(scheduler, loop))) {
      Client page = new Client(looping.inspector);
      looping.run(scheduler -> scheduler.start(scripts::count));
      looping.run(scheduler -> scheduler.start(scripts::countEnds));
      page.post("pause");
      long frame = looping.get(Scheduler::frame);
      int ends = scripts.ends.get();
      double time = looping.timeSoon();
      int steps = scripts.steps.get();
      for (int i = 1; i <= 3; i++) {
        page.post("step");
        assertEquals(time + i * Game.DELTA, looping.timeSoon(), 1e-6);
        assertEquals(steps + i, scripts.steps.get());
        assertEquals(ends + i, scripts.ends.get());
        assertEquals(frame + i, looping.get(Scheduler::frame));
      }
      page.post("resume");
      assertNotEquals(looping.timeSoon(), looping.timeSoon());
    }
  }

  private static void frame(Scheduler scheduler, String loop) {
    if (loop.equals("tick")) {
      scheduler.tick(Game.DELTA);
    } else {
      scheduler.update(Game.DELTA);
    }
    if (loop.endsWith("endFrame")) {
      scheduler.endFrame();
    }
  }

  @Test
  void aPauseHoldsTheGamesOwnWorkAndWhatItsLoopWakes() throws Exception {
    Signal<String> signal = new Signal<>();
    game.run(scheduler -> scheduler.start(() -> scripts.cleanedUp = await(signal)));
    client.post("pause");
    game.run(scheduler -> scheduler.execute(scripts.steps::incrementAndGet));
    game.run(scheduler -> signal.emit("woken"));
    game.timeSoon();
    assertEquals("0 ", scripts.steps + " " + scripts.cleanedUp);
    assertEquals(0.0, game.get(Scheduler::deltaTime));
    client.post("step");
    game.timeSoon();
    assertEquals("1 woken", scripts.steps + " " + scripts.cleanedUp);
  }

  @Test
  void aPauseKeepsTheChart() throws Exception {
    client.post("pause");
    var before = Client.at(client.state("", any -> true), "chart.frames");
    game.timeSoon();
    assertEquals(before, Client.at(client.state("", any -> true), "chart.frames"));
  }

  @Test
  void thePageDoesNotUndoTheGamesPause() throws Exception {
    client.post("pause");
    assertFalse(game.get(Scheduler::isPaused));
    game.run(scheduler -> scheduler.setPaused(true));
    double time = game.timeSoon();
    assertTrue(client.send("POST", "step").body().startsWith("The game has paused"));
    assertEquals(time, game.timeSoon());
    client.post("resume");
    assertEquals(time, game.timeSoon());
    assertTrue(game.get(Scheduler::isPaused));
  }

  @Test
  void theGameDoesNotUndoThePagesPause() throws Exception {
    game.run(scheduler -> scheduler.start(scripts::count));
    game.run(scheduler -> scheduler.setPaused(true));
    client.post("pause");
    double time = game.timeSoon();
    int steps = scripts.steps.get();
    game.run(scheduler -> scheduler.setPaused(false));
    assertEquals(time, game.timeSoon());
    assertEquals(steps, scripts.steps.get());
  }

  @Test
  void theTimeScaleMultipliesTheGamesOwn() throws Exception {
    game.run(scheduler -> scheduler.setTimeScale(0.5));
    client.post("scale?value=0.25");
    assertEquals(Game.DELTA / 8, game.get(Scheduler::deltaTime));
    assertEquals(0.5, game.get(Scheduler::timeScale));
  }

  @Test
  void closingGivesThePaceBack() throws Exception {
    client.post("scale?value=4");
    client.post("pause");
    game.inspector.close();
    assertNotEquals(game.timeSoon(), game.timeSoon());
    assertEquals(Game.DELTA, game.get(Scheduler::deltaTime));
    assertThrows(ConnectException.class, client::connect);
  }

  @Test
  void stopUnwindsACoroutineEvenInAPause() throws Exception {
    Coroutine<?> guard = game.get(scheduler -> scheduler.start(() -> scripts.guard("gate")));
    client.post("pause");
    client.post("stop?id=1");
    assertEquals(Coroutine.State.STOPPED, game.get(scheduler -> guard.state()));
    assertEquals("gate", scripts.cleanedUp);
    assertEquals(404, client.send("POST", "stop?id=1").status());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scale?value=NaN",
        "scale?value=-1",
        "scale?value=101",
        "scale",
        "stop?id=x",
        "rewind?frame=-1",
        "profile?value=2",
        "describe?id=1&path=a.b"
      })
  void aBadValueIsRefusedByName(String command) throws Exception {
    Client.Answer answer = client.send("POST", command);
    assertEquals(400, answer.status());
    assertTrue(
        answer.body().matches("(value|id|frame|path) must be .*, but is .*\n"), answer.body());
    assertEquals(Game.DELTA, game.get(Scheduler::deltaTime));
  }
}
