package dev.coro.inspector;

import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.inspector.Client.list;
import static dev.coro.inspector.Client.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import java.awt.Point;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Locals, captured values, and what they unfold into. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ValuesIT {
  private final Game game = new Game();
  private final Client client = new Client(game.inspector);
  private final Door door = new Door();

  @AfterEach
  void close() {
    game.close();
  }

  private List<JsonElement> tested(String values) throws Exception {
    return list(client.reading("selected=1&values=" + values), "reading.selected.tested");
  }

  private static List<String> lines(List<JsonElement> items) {
    return items.stream()
        .map(it -> (text(it, "name") + " " + text(it, "type") + " " + text(it, "text")))
        .map(line -> line.replace("  ", " ").strip().replace(Scripts.MARKUP, "markup"))
        .toList();
  }

  private String startGuard() throws Exception {
    game.run(scheduler -> scheduler.start(() -> Door.guard(door, 3)));
    return text(tested("").get(0), "path");
  }

  @Test
  void aConditionShowsWhatItCapturesByName() throws Exception {
    startGuard();
    assertEquals(List.of("gate Door keys=2, …", "need 3"), lines(tested("")));
    assertEquals("null", Client.local(client.reading("selected=1"), 0, "visitor"));
  }

  private static void lurk(Door trap) {
    runUntil(() -> trap.keys == 0, new Scripts()::sleep);
  }

  @Test
  void theConditionOfRunUntilHasItsNamesToo() throws Exception {
    game.run(scheduler -> scheduler.start(() -> lurk(door)));
    assertEquals("trap", text(client.reading("selected=2"), "reading.selected.tested.0.name"));
  }

  @Test
  void aMethodReferenceDoesNotTakeTheNamesOfALambda() throws Exception {
    Door other = door;
    BooleanSupplier decoy = () -> other.keys == 0;
    BooleanSupplier condition = door::isOpen;
    assertFalse(decoy.getAsBoolean());
    game.run(scheduler -> scheduler.start(() -> waitUntil(condition)));
    assertEquals(List.of("captured 1 Door keys=2, …"), lines(tested("")));
  }

  @Test
  void objectsUnfoldWithNoneOfTheirCodeRun() throws Exception {
    int calls = Door.CALLS.get();
    String gate = startGuard();
    String values = String.join(":0,", gate, gate + "/3", gate + "/3/0", gate + "/5") + ":0";
    assertEquals(
        List.of(
            "keys 2",
            "sign \"markup\"",
            "knocks ArrayList (120) 0, 1, 2, 3, …",
            "locks TreeMap (1)",
            "\"markup\" int[2] 7, 8",
            "[0] 7",
            "[1] 8",
            "self Door keys=2, …",
            "own Door$1"),
        lines(tested(values)).subList(1, 10));
    assertEquals(calls, Door.CALLS.get());
  }

  private static void walkTo(Point goal) {
    waitUntil(() -> goal.x == 0);
  }

  @Test
  void thePublicFieldsOfTheJdksClassesAreShown() throws Exception {
    game.run(scheduler -> scheduler.start(() -> walkTo(new Point(3, 4))));
    assertEquals(List.of("goal Point x=3, y=4"), lines(tested("")));
  }

  @Test
  void aLongListComesInPages() throws Exception {
    String gate = startGuard();
    List<String> first = lines(tested(gate + ":0," + gate + "/2:0"));
    assertTrue(first.contains("[49] 49") && !first.contains("[50] 50"), first.toString());
    for (String from : List.of("100", "999")) {
      List<String> last = lines(tested(gate + ":0," + gate + "/2:" + from));
      assertEquals(List.of("[100] 100", "[119] 119"), List.of(last.get(4), last.get(23)));
    }
    assertEquals(400, client.send("GET", "view?values=" + gate).status());
  }

  @Test
  void toStringRunsOnceWhenAskedAndOnTheGamesThread() throws Exception {
    String gate = startGuard();
    int calls = Door.CALLS.get();
    assertEquals(
        Scripts.MARKUP + " on game loop\n",
        client.send("POST", "describe?id=1&path=" + gate + "/4").body());
    assertEquals(calls + 1, Door.CALLS.get());
    assertEquals(404, client.send("POST", "describe?id=1&path=" + gate + "/99").status());
  }
}
