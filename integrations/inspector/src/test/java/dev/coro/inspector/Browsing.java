package dev.coro.inspector;

import static dev.coro.inspector.Client.text;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** A game, and a real browser that the tests of one class share. */
@Tag("full")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class Browsing {
  /** Asking without a break would take the processor from the browser and the game. */
  private static final long POLL_NANOS = 30_000_000;

  static ChromeDriver browser;

  final Game game = new Game();
  final Scripts scripts = new Scripts();

  @BeforeAll
  static void startBrowser() {
    browser = Chromium.start();
  }

  @AfterAll
  static void quitBrowser() {
    browser.quit();
  }

  @AfterEach
  void closeGame() {
    game.close();
  }

  void open() {
    browser.get(game.inspector.address().toString());
  }

  static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  static void click(String selector) {
    find(selector).click();
  }

  static String textOf(String selector) {
    return (String)
        browser.executeScript(
            "return document.querySelector(arguments[0])?.innerText ?? ''", selector);
  }

  /** Returns what an empty panel says. */
  static String placeholderOf(String selector) {
    return (String)
        browser.executeScript(
            "const panel = document.querySelector(arguments[0]);"
                + "return panel.firstChild ? '' : panel.dataset.empty ?? ''",
            selector);
  }

  static void awaitText(String selector, String wanted) {
    for (String text = ""; !text.contains(wanted); text = textOf(selector)) {
      assertFalse(Thread.interrupted(), selector + " says \"" + text + "\", not " + wanted);
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  static void await(String what, BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertFalse(Thread.interrupted(), "never: " + what);
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  static long numberIn(String selector) {
    return Long.parseLong(textOf(selector).replace(",", ""));
  }
}
