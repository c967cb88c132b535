package dev.coro.demo.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.inspector.Chromium;
import dev.coro.testing.Jdk;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.logging.Level;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** The built page in Chromium. Its pictures, and the desktop's, stay in {@code target}. */
@Tag("full")
class PageIT {
  private static final Path TARGET = Jdk.ROOT.resolve("demo/web/target");
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    browser = Chromium.start();
  }

  @AfterAll
  static void quit() {
    browser.quit();
  }

  @AfterEach
  void theConsoleHasNoError() {
    assertEquals(
        List.of(),
        browser.manage().logs().get(LogType.BROWSER).getAll().stream()
            .filter(entry -> entry.getLevel().equals(Level.SEVERE))
            .toList());
  }

  @ParameterizedTest
  @CsvSource({"1, 900", "7, 3000"})
  void aSeedGivesTheGameThatItDoesOnTheDesktop(int seed, int frames) throws Exception {
    Path desktop = TARGET.resolve("desktop-" + seed + ".png");
    Path demo = Jdk.ROOT.resolve("demo/target/coro-demo.jar");
    String said =
        Jdk.java(
                TARGET,
                Jdk.AGENT,
                "-jar",
                demo,
                "arena",
                "--seed",
                seed,
                "--frames",
                frames,
                "--screenshot",
                desktop)
            .quietLines()
            .get(0);
    open("?seed=" + seed + "&frames=" + frames);
    assertEquals("Frame " + frames + said.substring(said.lastIndexOf(": score")), status());

    String address =
        (String) browser.executeScript("return document.getElementById('arena').toDataURL()");
    byte[] png = Base64.getDecoder().decode(address.substring(address.indexOf(',') + 1));
    Files.write(TARGET.resolve("page-" + seed + ".png"), png);
    double shared =
        sharedLight(ImageIO.read(desktop.toFile()), ImageIO.read(new ByteArrayInputStream(png)));
    assertTrue(shared > 0.7, "the pictures share only " + shared + " of their light");
  }

  @Test
  void theKeysReachTheMenu() {
    open("?seed=1");
    for (Keys key : List.of(Keys.ESCAPE, Keys.ARROW_UP, Keys.ENTER)) {
      browser.executeAsyncScript(
          "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
      new Actions(browser).sendKeys(key).perform();
    }
    assertLinesMatch(
        List.of("The game is over.*"),
        List.of(browser.findElement(By.xpath("//p[contains(., 'over')]")).getText()));
  }

  @Test
  void aWrongAddressIsQuotedAsText() {
    open("?seed=<b>one</b>");
    assertTrue(status().endsWith("not <b>one</b>"), status());
    open("?frames=100001");
    assertTrue(status().contains("from 0 to 100000"), status());
  }

  private static void open(String query) {
    browser.get(TARGET.resolve("page/index.html").toUri() + query);
  }

  private static String status() {
    return browser.findElement(By.id("status")).getText();
  }

  /** Returns 1 for equal pictures, and 0 if each is black wherever the other is not. */
  private static double sharedLight(BufferedImage one, BufferedImage other) {
    long both = 0;
    long either = 0;
    for (int y = 0; y < one.getHeight(); y++) {
      for (int x = 0; x < one.getWidth(); x++) {
        int green = (one.getRGB(x, y) >> 8) & 0xFF;
        int otherGreen = (other.getRGB(x, y) >> 8) & 0xFF;
        both += Math.min(green, otherGreen);
        either += Math.max(green, otherGreen);
      }
    }
    return (double) both / either;
  }
}
