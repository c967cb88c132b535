package dev.coro.inspector;

import static dev.coro.Coroutines.waitSeconds;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the page says when a game is paused, hangs, fails or ends. */
class TruthIT extends Browsing {
  private Process program;

  @AfterEach
  void endProgram() {
    if (program != null) {
      program.destroyForcibly();
    }
  }

  private void openProgram(boolean hangs) throws Exception {
    program = Mortal.start(hangs);
    browser.get(program.inputReader(UTF_8).readLine());
  }

  private void exitProgram() throws Exception {
    program.getOutputStream().write(0);
    program.getOutputStream().flush();
    assertEquals(0, program.waitFor());
    await("it has exited", () -> textOf("#stall-title").equals("The program has exited"));
    assertFalse(find("#pause").isEnabled());
  }

  @Test
  void threeStepsAreThreeFramesAndThreeOfAge() {
    game.run(scheduler -> scheduler.start(scripts::count));
    open();
    awaitText("#matching", "1 in all");
    click("#pause");
    awaitText("#status", "Paused");
    long frame = numberIn("#frame");
    long age = numberIn(".coroutine .figure.dim");
    int steps = scripts.steps.get();
    for (int i = 0; i < 3; i++) {
      click("#step");
    }
    await("three have run", () -> numberIn("#frame") >= frame + 3);
    game.timeSoon();
    click("[data-id='1'] .label");
    awaitText("#details", "Age");
    assertEquals(frame + 3, numberIn("#frame"));
    assertEquals(age + 3, numberIn(".coroutine .figure.dim"));
    assertEquals(steps + 3, scripts.steps.get());
  }

  @Test
  void aStepInTheGamesOwnPauseSaysWhyNothingMoves() {
    game.run(scheduler -> scheduler.setPaused(true));
    open();
    awaitText("#status", "Paused by the game");
    click("#step");
    awaitText("#notice", "The game has paused its scheduler");
  }

  @Test
  void aHangKeepsItsPlaceAfterTheExit() throws Exception {
    openProgram(true);
    awaitText("#stall", "The game hangs");
    exitProgram();
    for (String part : List.of("\"troll\"", "Scripts.hang(", "Scripts.ambush(", "waiting caller")) {
      assertTrue(textOf("#stall").contains(part), textOf("#stall"));
    }
  }

  @Test
  void aFailureInTheLastFrameIsListed() throws Exception {
    openProgram(false);
    awaitText("#costs-panel", "Mean of");
    exitProgram();
    assertTrue(textOf("#failures").contains("only once"), textOf("#failures"));
  }

  @Test
  void aPageOpenedDuringAHangShowsTheFailureAndWhatItCannotRead() {
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> {});
          scheduler.start(scripts::failOtherwise);
          scheduler.start(scripts::hang);
        });
    await("it hangs", scripts.gate::hasQueuedThreads);
    open();
    awaitText("#stall", "The game hangs");
    assertTrue(textOf("#failures").contains("only once"));
    assertEquals("Coroutines cannot be read now.", placeholderOf("#tree"));
    scripts.gate.release();
    awaitText("#status", "Running");
    game.inspector.close();
    awaitText("#stall", "closed its inspector");
  }

  @Test
  void anOldReadingHasItsAgeAndADroppedCommandsNoticeEndsWithTheHang() {
    open();
    awaitText("#status", "Running");
    game.run(scheduler -> scheduler.start(scripts::hang));
    await("it hangs", scripts.gate::hasQueuedThreads);
    browser.executeScript("document.getElementById('step').onclick()");
    awaitText("#notice", "nothing was changed");
    awaitText("#stall-age", " s ago");
    scripts.gate.release();
    awaitText("#status", "Running");
    assertFalse(find("#notice").isDisplayed());
  }

  private static final class ProjectileController {
    static void flyUntilImpact(Scripts scripts) {
      waitSeconds(100_000);
      scripts.sleep();
    }
  }

  @Test
  void lineNumbersAndMessagesAreInViewAndADeepStackHasANote() {
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> {});
          scheduler.start(() -> ProjectileController.flyUntilImpact(scripts));
          scheduler.start(() -> scripts.descend(70));
          scheduler.start(scripts::fail);
          scheduler.start(scripts::fail);
        });
    open();
    awaitText("#failures", "2 times");
    click("#failures .summary");
    awaitText("#failures", "Scripts.fail(");
    click("[data-id='2'] .label");
    awaitText("#details", "and 8 more calls");
    assertEquals(
        List.of(),
        browser.executeScript(
            """
            const sticksOut = (it) =>
              it.scrollWidth > it.clientWidth ||
              it.getBoundingClientRect().right >
                (it.closest('.name') ?? it.parentNode).getBoundingClientRect().right + 1;
            return [...document.querySelectorAll('.line, #failures *')]
              .filter(sticksOut).map((it) => it.outerHTML);
            """));
    assertTrue(textOf("#sites").matches("(?s).*flyUntilImpact\\s*:\\d+.*"), textOf("#sites"));
  }
}
