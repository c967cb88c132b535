package dev.coro.inspector;

import static dev.coro.inspector.Client.at;
import static dev.coro.inspector.Client.list;
import static dev.coro.inspector.Client.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.coro.Scheduler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Going back in time. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RewindIT {
  private static final long AMPLE = 1L << 30;

  private final Game game = new Game();
  private final Client client = new Client(game.inspector);

  @AfterEach
  void close() {
    game.close();
  }

  private String stateOf(Game of, World world) {
    of.timeSoon();
    return of.get(now -> now.frame() + " " + now.time() + " " + world.laps + " " + world.chimes);
  }

  /** Pauses, takes some steps, and returns the state after each. */
  private List<String> steps(Game of, World world, int count) throws IOException {
    List<String> states = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      new Client(of.inspector).post("step");
      states.add(stateOf(of, world));
    }
    return states;
  }

  private static long frameOf(String state) {
    return Long.parseLong(state.substring(0, state.indexOf(' ')));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void stepsGoBackAndForwardThroughTheSameStates(boolean onlyUpdate) throws Exception {
    try (Game looping = onlyUpdate ? new Game(now -> now.update(Game.DELTA)) : new Game()) {
      Client page = new Client(looping.inspector);
      World world = World.in(looping, AMPLE);
      List<String> states = steps(looping, world, 8);
      for (int i = 6; i >= 0; i--) {
        page.post("back");
        assertEquals(states.get(i), stateOf(looping, world));
      }
      assertEquals(states.subList(1, 8), steps(looping, world, 7));
      assertEquals(frameOf(states.get(7)) + 1, frameOf(steps(looping, world, 1).get(0)));
    }
  }

  @Test
  void aStoppedCoroutineIsBackAndTheGameGoesOnAsItDid() throws Exception {
    World world = World.in(game, AMPLE);
    List<String> states = steps(game, world, 8);
    client.post("stop?id=1");
    client.post("rewind?frame=" + frameOf(states.get(1)));
    assertEquals(states.get(1), stateOf(game, world));
    JsonObject state = client.stateMatching("selected=1", 2);
    assertEquals(String.valueOf(world.laps + 1), Client.local(state, 0, "lap"));

    // Any change leaves the recorded frames behind, so these are run again.
    game.run(scheduler -> scheduler.start(World::idle));
    client.post("stop?id=3");
    assertEquals(frameOf(states.get(1)), lastSnapshot());
    assertEquals(states.subList(2, 8), steps(game, world, 6));
  }

  private long lastSnapshot() throws Exception {
    List<JsonElement> frames = list(client.reading(""), "reading.history.frames");
    return frames.get(frames.size() - 1).getAsLong();
  }

  @Test
  void resumingGoesOnFromThereAtThePagesScale() throws Exception {
    World world = World.in(game, AMPLE);
    List<String> states = steps(game, world, 4);
    long lead = game.get(scheduler -> scheduler.frame() - world.laps);
    client.post("scale?value=2");
    client.post("rewind?frame=" + frameOf(states.get(0)));
    client.post("resume");
    assertNotEquals(game.timeSoon(), game.timeSoon());
    assertEquals(2 * Game.DELTA, game.get(Scheduler::deltaTime));
    client.post("pause");
    assertEquals(lead, (long) game.get(scheduler -> scheduler.frame() - world.laps));
  }

  @Test
  void olderSnapshotsAreThinnedToTheBudget() throws Exception {
    AtomicInteger taken = new AtomicInteger();
    game.inspector.keepHistory(
        () -> {
          byte[] state = new byte[100_000];
          taken.incrementAndGet();
          return () -> state[0]++;
        },
        2_050_000);
    client.state("", any -> taken.get() > 200);
    JsonElement history = at(client.reading(""), "reading.history");
    assertTrue(at(history, "bytes").getAsLong() <= 2_050_000);
    assertEquals(20, list(history, "frames").size());
    assertTrue(at(history, "frames.19").getAsLong() - at(history, "frames.0").getAsLong() > 150);
  }

  @Test
  void aRefusedSnapshotIsExplainedAndTheGameGoesOn() throws Exception {
    World world = World.in(game, AMPLE);
    game.run(scheduler -> world.stranger = Thread.currentThread());
    client.state("", now -> at(now, "reading").toString().contains("World.stranger"));
    assertNotEquals(game.timeSoon(), game.timeSoon());
    assertEquals("0", text(client.reading(""), "failures.total"));
  }

  @Test
  void anErrorInTheProgramsOwnSupplierIsShownToo() throws Exception {
    game.inspector.keepHistory(
        () -> {
          throw new AssertionError("no world yet");
        });
    client.state("", now -> at(now, "reading").toString().contains("AssertionError: no world yet"));
    assertNotEquals(game.timeSoon(), game.timeSoon());
  }

  @Test
  void aBudgetThatHoldsNoSnapshotIsNamed() throws Exception {
    World.in(game, 100);
    client.state("", now -> at(now, "reading").toString().contains("budget for all is 100"));
    assertEquals(409, client.send("POST", "back").status());
    assertThrows(IllegalArgumentException.class, () -> World.in(game, 0));
  }

  @Test
  void withNoHistoryThePageIsToldWhatToCall() throws Exception {
    Client.Answer answer = client.send("POST", "rewind?frame=1");
    assertEquals(409, answer.status());
    assertTrue(answer.body().contains("keepHistory"));
    assertNotEquals(game.timeSoon(), game.timeSoon());
  }
}
