package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each console scene prints. */
class ScenesIT {
  @Test
  void waitsIsTheDefault() throws Exception {
    assertPrints(
        """
        frame   0   0.00 s  start test 01
        frame  90   1.50 s      meanwhile, sheep 1 jumps the fence
        frame 180   3.00 s      meanwhile, sheep 2 jumps the fence
        frame 270   4.50 s      meanwhile, sheep 3 jumps the fence
        frame 300   5.00 s  after 5 seconds
        frame 360   6.00 s      meanwhile, sheep 4 jumps the fence
        frame 450   7.50 s      meanwhile, sheep 5 jumps the fence
        frame 540   9.00 s      meanwhile, sheep 6 jumps the fence
        frame 600  10.00 s  after 10 seconds
        """,
        Launch.of("--fast"));
  }

  @Test
  void stepping() throws Exception {
    assertPrints(
        """
        By hand, a wait is only a value:
        boil the water
          current() is WaitForSeconds[seconds=1.0]
        pour
          current() is a splash
        let it steep
          current() is WaitForFrames[frames=30]
        drink
        The scheduler waits for each, and takes any other value for one frame:
        boil the water
        pour
        let it steep
        drink
        That took 91 frames.
        """,
        Launch.of("stepping", "--fast"));
  }

  @Test
  void frameOrder() throws Exception {
    assertPrints(
        """
        frame   0   0.00 s  awake
        frame   1   0.02 s  execute
        frame   1   0.02 s  start
        frame   1   0.02 s  fixedUpdate
        frame   1   0.02 s      waitFixedUpdate resumes
        frame   1   0.02 s  update
        frame   1   0.02 s      waitSeconds(0.01) resumes
        frame   1   0.02 s      nextFrame resumes
        frame   1   0.02 s      waitWhile(frame is 0) resumes
        frame   1   0.02 s      a CustomWait resumes
        frame   1   0.02 s  lateUpdate
        frame   1   0.02 s      startLater begins
        frame   1   0.02 s      waitEndOfFrame resumes
        frame   2   0.03 s  fixedUpdate
        frame   2   0.03 s  update
        frame   2   0.03 s      waitFrames(2) resumes
        frame   2   0.03 s      waitSecondsRealtime(0.03) resumes
        frame   2   0.03 s      waitUntil(frame is 2) resumes
        frame   2   0.03 s  lateUpdate
        """,
        Launch.of("frame-order", "--fast"));
  }

  @Test
  void download() throws Exception {
    assertEquals(
        List.of(
            "GET /meadow",
            "received: three oaks and a pond",
            "still on the same thread: true",
            "GET /swamp",
            "cancelled the request for /swamp",
            "gave up after 2 seconds"),
        Launch.of("download", "--fast").messages());
  }

  @Test
  void slicing() throws Exception {
    Launch launch = Launch.of("slicing", "--fast");
    assertLinesMatch(
        List.of(
            "[###...........................] 10%",
            ">> 8 >>", "[##############################] 100%", "216816 primes up to 3000000"),
        launch.messages());
    assertFalse(launch.lines().get(10).startsWith("frame   0"), "all in one go: " + launch.out());
  }

  @Test
  void cutscene() throws Exception {
    assertPrints(
        """
        frame   0   0.00 s  the black bars slide in
        frame  30   0.50 s      viewer: pause
        frame  90   1.50 s      viewer: resume
        frame 120   1.00 s  the knight reaches the bridge
        frame 150   1.50 s  the dragon reaches the bridge
        frame 150   1.50 s  both are there: the knight draws her sword
        frame 150   2.50 s      viewer: quarter speed
        frame 270   2.00 s  the dragon begins a long speech
        frame 300   5.00 s      viewer: skip
        frame 300   2.13 s  the gate stands open at 90.0 degrees
        frame 300   2.13 s  skipped: the game begins
        """,
        Launch.of("cutscene", "--fast"));
  }

  @Test
  void quest() throws Exception {
    assertLinesMatch(
        """
        Version 1:
        frame   0   0.00 s  the ferry needs three planks
        frame   0   0.00 s      the ferryman nods off
        frame  60   1.00 s  a plank of oak
        frame 120   2.00 s  a plank of ash
        Saved in frame 150.
        Version 2 loads that save:
          stranded: ferryman, after the label nap
          changed: class .*FerryV1 is now .*FerryV2
          changed: field FerryV2.reward was added, and is 20
          changed: coroutine "ferryman" was stranded .*
          changed: .*#quest has changed, .*
          changed: .*#ferryman has changed, .*"awake"
        frame 151   2.52 s      the ferryman lends a hand
        frame 180   3.00 s  a plank of elm
        frame 180   3.00 s  the ferry is mended with 3 planks
        frame 180   3.00 s      the ferryman adds a tip
        frame 240   4.00 s  you are paid 25 gold
        """
            .lines()
            .toList(),
        Launch.of("quest", "--fast").lines());
  }

  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"waits", "stepping", "frame-order", "cutscene"})
  void theWallClockRunsTheSameFrames(String scene) throws Exception {
    assertEquals(Launch.of(scene, "--fast").lines(), Launch.of(scene).lines());
  }

  /** These two wait for real work, so their frame numbers vary. */
  @Tag("full")
  @ParameterizedTest
  @ValueSource(strings = {"download", "slicing"})
  void theWallClockGivesTheSameMessages(String scene) throws Exception {
    assertEquals(Launch.of(scene, "--fast").messages(), Launch.of(scene).messages());
  }

  private static void assertPrints(String expected, Launch launch) {
    assertEquals(expected, String.join("\n", launch.lines()) + "\n");
  }
}
