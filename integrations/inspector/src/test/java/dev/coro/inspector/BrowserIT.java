package dev.coro.inspector;

import static dev.coro.inspector.Client.text;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Scheduler;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The page, used in a real browser. */
@Tag("full")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BrowserIT {
  private final Game game = new Game();
  private final Scripts scripts = new Scripts();
  private final ChromeDriver browser = Chromium.start();

  @AfterEach
  void close() {
    browser.quit();
    game.close();
  }

  @Test
  void filterSelectPauseStepAndStop() {
    game.run(
        scheduler -> {
          scheduler.start(scripts::sleep).named("music");
          scheduler.start(() -> scripts.guard("north gate")).named("guard");
        });
    browser.get(game.inspector.address().toString());
    awaitText("matching", "3 in all");

    click("[data-site*='Scripts.sleep']");
    awaitText("matching", "1 matching");
    assertEquals(List.of("music"), names());
    click("#site");
    awaitText("matching", "3 in all");
    browser.findElement(By.id("filter")).sendKeys("guard");
    awaitText("matching", "1 matching");
    assertEquals(List.of("guard"), names());

    click(".coroutine .label");
    awaitText("details", "Scripts.patrol");
    awaitText("details", "\"north gate\"");

    click("#pause");
    awaitText("status", "Paused");
    double time = game.timeSoon();
    int steps = scripts.steps.get();
    click("#step");
    while (game.timeSoon() == time) {
      assertFalse(Thread.interrupted(), "no step was taken");
    }
    assertEquals(time + Game.DELTA, game.timeSoon(), 1e-6);
    assertEquals(steps + 1, scripts.steps.get());

    click("#stop");
    awaitText("details", "has ended");
    assertEquals("north gate", scripts.cleanedUp);

    click("#scale [value='0.5']");
    click("#pause");
    awaitText("status", "Running");
    while (game.get(Scheduler::deltaTime) != Game.DELTA / 2) {
      assertFalse(Thread.interrupted(), "the time scale was not set");
    }
  }

  @Test
  void markupStaysTextAndTheTokenIsNeeded() {
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> {});
          scheduler.start(() -> scripts.guard(Scripts.MARKUP)).named(Scripts.MARKUP);
          scheduler.start(scripts::fail).named(Scripts.MARKUP);
        });
    browser.get(game.inspector.address().toString());
    click("[data-id='1'] .label");
    for (String panel : List.of("tree", "selected-name", "details", "failures")) {
      awaitText(panel, Scripts.MARKUP);
    }
    assertEquals(0L, browser.executeScript("return document.querySelectorAll('main img').length"));
    assertEquals("coro inspector", browser.getTitle());

    browser.get(game.inspector.address().resolve("/").toString());
    assertTrue(
        browser.findElement(By.tagName("body")).getText().startsWith("The token is missing"));
  }

  @Test
  void aHangAndTheProgramsEndAreShown() {
    browser.get(game.inspector.address().toString());
    game.run(scheduler -> scheduler.start(scripts::hang));
    awaitText("stall", "Scripts.hang(");
    awaitText("stall", "The game hangs");
    scripts.gate.release();
    awaitText("status", "Running");
    game.inspector.close();
    awaitText("status", "Disconnected");
  }

  private void click(String selector) {
    browser.findElement(By.cssSelector(selector)).click();
  }

  private List<String> names() {
    return browser.findElements(By.cssSelector(".coroutine .label")).stream()
        .map(WebElement::getText)
        .toList();
  }

  private void awaitText(String id, String wanted) {
    for (String text = "";
        !text.contains(wanted);
        text = browser.findElement(By.id(id)).getText()) {
      assertFalse(Thread.interrupted(), "#" + id + " says \"" + text + "\", not " + wanted);
    }
  }
}
