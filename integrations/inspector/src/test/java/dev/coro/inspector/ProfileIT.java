package dev.coro.inspector;

import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.withoutDrift;
import static dev.coro.inspector.Client.at;
import static dev.coro.inspector.Client.list;
import static dev.coro.inspector.Client.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.coro.Behaviour;
import dev.coro.Scope;
import dev.coro.internal.inspect.Views;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is charged for what. Allocation is exact, so it shows where a run is counted. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProfileIT {
  private static final int MB = 1 << 20;

  private final Game game = new Game();
  private final Client client = new Client(game.inspector);
  private final Scripts scripts = new Scripts();
  volatile byte[] garbage;

  @AfterEach
  void close() {
    game.close();
  }

  private void litter(int megabytes) {
    while (true) {
      garbage = new byte[megabytes * MB];
      nextFrame();
    }
  }

  private final class Spawner extends Behaviour {
    @Override
    protected void update() {
      garbage = new byte[2 * MB];
      scope().start(() -> garbage = new byte[3 * MB]).named("spark");
    }
  }

  private final class Chore implements Runnable {
    @Override
    public void run() {
      garbage = new byte[4 * MB];
      game.scheduler.execute(this);
    }
  }

  /** Returns the rows of the last frame that have allocated megabytes, with those. */
  private Map<String, Long> megabytes(String by) throws Exception {
    String frame = text(client.reading(""), "reading.frame");
    Map<String, Long> found = new TreeMap<>();
    for (JsonElement row : list(client.reading("by=" + by + "&frame=" + frame), "costs.rows")) {
      String name = text(row, "name").isEmpty() ? text(row, "place.method") : text(row, "name");
      if (at(row, "bytes").getAsLong() >= MB) {
        found.put(name, at(row, "bytes").getAsLong() / MB);
      }
    }
    return found;
  }

  @Test
  void selfAllocationIsSummedByCoroutineLineAndScope() throws Exception {
    client.post("pause");
    client.reading("");
    game.run(
        scheduler -> {
          Scope cave = scheduler.newScope().named("cave");
          cave.start(() -> litter(1)).named("bat");
          cave.start(() -> litter(5)).named("troll");
          scheduler.add(new Spawner());
          scheduler.execute(new Chore());
        });
    for (int i = 0; i < 3; i++) {
      client.post("step");
      game.timeSoon();
    }
    String update = "ProfileIT$Spawner.update";
    assertEquals(
        Map.of("bat", 1L, "troll", 5L, update, 2L, "spark", 3L, "ProfileIT$Chore", 4L),
        megabytes("coroutine"));
    assertEquals(
        Map.of("ProfileIT.litter", 6L, update, 2L, "spark", 3L, "ProfileIT$Chore", 4L),
        megabytes("line"));
    assertEquals(Map.of("cave", 6L, "Spawner", 5L, "Scheduler", 4L), megabytes("scope"));
  }

  /** Each frame is as long as three of its waits, so two of them end at once. */
  private void catchUp() {
    withoutDrift(
        () -> {
          while (true) {
            waitSeconds(Game.DELTA / 3);
            garbage = new byte[MB];
          }
        });
  }

  @Test
  void whatFollowsAWaitThatIsOverdueCountsToo() throws Exception {
    client.post("pause");
    client.reading("");
    game.run(scheduler -> scheduler.start(this::catchUp).named("gun"));
    for (int i = 0; i < 2; i++) {
      client.post("step");
      game.timeSoon();
    }
    assertEquals(Map.of("gun", 3L), megabytes("coroutine"));
  }

  private void pulse() {
    every(Game.DELTA, () -> garbage = new byte[MB]);
  }

  @Test
  void aWaitInsideTheRuntimeCountsForTheProgramsLine() throws Exception {
    client.post("pause");
    client.reading("");
    game.run(scheduler -> scheduler.start(this::pulse));
    client.post("step");
    game.timeSoon();
    client.post("step");
    game.timeSoon();
    assertEquals(Map.of("ProfileIT.pulse", 1L), megabytes("line"));
  }

  @Test
  void aConditionThatIsTestedInAChildIsNoFirstStep() throws Exception {
    game.run(scheduler -> scheduler.start(() -> runUntil(() -> false, scripts::sleep)));
    JsonObject state = client.state("", now -> now.toString().contains("worstNanos"));
    assertEquals("condition of runUntil", text(state, "costs.rows.0.name"));
    assertEquals("coroutine", text(state, "costs.rows.0.kind"));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 50_000})
  void aSingleHitchHasANameAndALine(int others) throws Exception {
    game.run(
        scheduler -> {
          for (int i = 0; i < others; i++) {
            scheduler.start(scripts::count);
          }
          scheduler.start(() -> scripts.hitch(1_000)).named("pathfinder");
        });
    client.reading("");
    game.timeSoon();
    scripts.gate.release();
    JsonObject state =
        client.state(
            "",
            now ->
                !list(now, "chart.hitches").isEmpty()
                    && at(now, "chart.hitches.0.micros").getAsLong() >= 1_000_000);
    JsonElement costs =
        at(client.reading("frame=" + text(state, "chart.hitches.0.frame")), "costs");
    assertEquals("pathfinder", text(costs, "rows.0.name"));
    assertEquals("Scripts.hitch", text(costs, "rows.0.place.method"));
    assertEquals(others > 8, at(costs, "sampled").getAsBoolean());
    assertTrue(at(costs, "runs").getAsInt() > others);
  }

  @Test
  void aSampleStandsForTheWholeCrowd() throws Exception {
    game.run(scheduler -> IntStream.range(0, 20_000).forEach(i -> scheduler.start(scripts::count)));
    client.reading("");
    JsonObject state = client.state("by=line", now -> text(now, "costs.frames").equals("120"));
    assertEquals("Scripts.count", text(state, "costs.rows.0.place.method"));
    assertEquals(20_000, at(state, "costs.rows.0.runs").getAsDouble(), 2_000);
  }

  @Test
  void thereIsNoProfilerBeforeAPageNorAfterItIsTurnedOff() throws Exception {
    game.timeSoon();
    assertFalse(isProfiled());
    client.reading("");
    assertTrue(isProfiled());
    client.post("profile?value=false");
    assertFalse(isProfiled());
    client.post("profile?value=true");
    assertTrue(isProfiled());
    game.inspector.close();
    assertFalse(isProfiled());
  }

  private boolean isProfiled() {
    game.timeSoon();
    return game.get(scheduler -> Views.runnerOf(scheduler).profiler != null);
  }
}
