package dev.coro.inspector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Behaviour;
import dev.coro.Scheduler;
import dev.coro.Scope;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** The page's panels and controls. */
class BrowserIT extends Browsing {
  private void startLevel() {
    game.run(
        scheduler -> {
          scheduler.start(scripts::sleep).named("music");
          scheduler.start(() -> scripts.guard("north gate")).named("guard");
        });
    open();
    awaitText("#matching", "3 in all");
  }

  @Test
  void filterSelectAndStop() {
    startLevel();
    click(".site[data-name^='Scripts.sleep']");
    awaitText("#matching", "1 matching");
    assertEquals("music", textOf(".coroutine .label"));
    click("#site");
    awaitText("#matching", "3 in all");
    click(".site[data-name^='Scripts.patrol'] .fold");
    click(".site[data-name^='Scripts.guard']");
    awaitText("#matching", "1 matching");
    click("#site");
    find("#filter").sendKeys("scripts.guard");
    awaitText(".coroutine .label", "guard");

    click(".coroutine .label");
    awaitText("#details", "Scripts.patrol");
    awaitText("#details", "\"north gate\"");
    browser.executeScript("arguments[0].click(); arguments[0].click()", find("#stop"));
    await("it has ended", () -> placeholderOf("#details").endsWith("has ended."));
    assertEquals("north gate", scripts.cleanedUp);
    await(
        "both answers are in",
        () ->
            browser
                .executeScript(
                    "const names = performance.getEntriesByType('resource').map(it => it.name);"
                        + "const stops = names.filter(name => name.includes('/stop'));"
                        + "return stops.length === 2 && names.length > names.lastIndexOf(stops[1]) + 2")
                .equals(true));
    assertFalse(find("#notice").isDisplayed());
  }

  @Test
  void keysFoldAParentAndFocusStaysWithItsRow() {
    startLevel();
    find("[data-key='c2']").sendKeys(Keys.ARROW_LEFT);
    await("it is folded", () -> !textOf("#tree").contains("lookout"));
    game.run(scheduler -> scheduler.newScope().named("above").start(scripts::sleep));
    awaitText("#tree", "above");
    assertEquals("c2", browser.switchTo().activeElement().getDomAttribute("data-key"));
    new Actions(browser).sendKeys(Keys.ARROW_RIGHT).perform();
    awaitText("#tree", "lookout");
    new Actions(browser).sendKeys(Keys.ARROW_DOWN, Keys.ENTER).perform();
    awaitText("#selected-name", "lookout");
  }

  @Test
  void aSecondTabsScaleReachesTheFirst() {
    startLevel();
    String first = browser.getWindowHandle();
    click("#scale [value='0.5']");
    await("the scale is set", () -> game.get(Scheduler::deltaTime) == Game.DELTA / 2);
    browser.switchTo().newWindow(WindowType.TAB);
    open();
    await("it shows the scale", () -> "0.5".equals(find("#scale").getDomProperty("value")));
    click("#scale [value='2']");
    await("the scale is set", () -> game.get(Scheduler::deltaTime) == Game.DELTA * 2);
    browser.close();
    browser.switchTo().window(first);
    await("it shows the scale", () -> "2".equals(find("#scale").getDomProperty("value")));
  }

  @Test
  void aStuckConditionUnfolds() {
    game.run(scheduler -> scheduler.start(() -> Door.guard(new Door(), 3)));
    open();
    click("[data-id='1'] .label");
    awaitText("#details", "need");
    click("[data-key='tested'] .value .fold");
    awaitText("#details", "knocks");
    click(".value[data-key$='/2'] .fold");
    awaitText("#details", "1 to 50 of 120");
    click("[data-action='later']");
    awaitText("#details", "[99]");
    assertFalse(textOf("#details").contains("on game loop"));
    click("[data-key='tested'] .value [data-action='describe']");
    awaitText("#details", Scripts.MARKUP + " on game loop");
    assertEquals(0L, browser.executeScript("return document.querySelectorAll('main img').length"));
  }

  @Test
  void aBarOfTheChartNamesItsHitch() {
    game.run(scheduler -> scheduler.start(() -> scripts.hitch(300)).named("pathfinder"));
    open();
    awaitText("#costs", "pathfinder");
    click("#pause");
    awaitText("#status", "Paused");
    scripts.gate.release();
    long frame = game.get(Scheduler::frame) + 1;
    click("#step");
    await("it has run", () -> numberIn("#frame") == frame);
    WebElement chart = find("#chart");
    new Actions(browser).moveToElement(chart, chart.getSize().width / 2 - 15, 0).click().perform();
    awaitText("#cost-summary", "Frame " + textOf("#frame"));
    assertEquals("pathfinder", textOf("#costs .label"));
    assertTrue(textOf("#costs .figure.bad").matches("\\d{3} ms|[.\\d]+ s"), textOf("#costs"));
    click("#costs .label");
    awaitText("#selected-name", "pathfinder");
    click("#by [value='scope']");
    awaitText("#costs", "Scheduler");
  }

  private static final class Enemy extends Behaviour {
    private final int millis;

    Enemy(int millis) {
      this.millis = millis;
    }

    @Override
    protected void update() {
      Scripts.burn(millis);
    }
  }

  @Test
  void theSlowOneOfEightBehavioursIsToldApart() {
    game.run(
        scheduler -> {
          for (int i = 2; i <= 9; i++) {
            scheduler.add(new Enemy(i == 7 ? 40 : 0));
          }
        });
    open();
    await(
        "it is first", () -> textOf("#costs .cost").matches("(?s).*Enemy.update\\s+scope 7\\s.*"));
    click("#by [value='scope']");
    await("it is first", () -> textOf("#costs .cost").matches("(?s)Enemy\\s+scope 7\\s.*"));
  }

  @Test
  void theSliderGoesBackAndTheGameResumesFromThere() {
    World world = World.in(game, 1L << 30);
    open();
    await("the chart is full", () -> world.laps > 700);
    click("#pause");
    awaitText("#status", "Paused");
    click("[data-id='1'] .label");
    long present = numberIn("#frame");
    long lead = present - world.laps;

    WebElement slider = find("#rewind");
    int width = slider.getSize().width;
    new Actions(browser)
        .moveToElement(slider, width / 2 - 6, 0)
        .clickAndHold()
        .moveByOffset(-width / 2, 0)
        .release()
        .perform();
    await("it has gone back", () -> numberIn("#frame") < present - 250);
    awaitText("#status", "back");
    long past = numberIn("#frame");
    assertEquals(past - lead, world.laps);
    assertTrue(textOf("#details").contains("laps=" + world.laps), textOf("#details"));
    click("#back");
    await("it has stepped back", () -> numberIn("#frame") < past);
    click("#step");
    await("it has stepped forward", () -> numberIn("#frame") == past);
    click("#pause");
    awaitText("#status", "Running");

    game.run(scheduler -> world.stranger = Thread.currentThread());
    awaitText("#refusal", "World.stranger");
  }

  @Test
  void markupStaysTextAndTheTokenIsNeeded() {
    game.run(
        scheduler -> {
          scheduler.setErrorHandler((coroutine, failure) -> {});
          Scope scope = scheduler.newScope().named(Scripts.MARKUP);
          scope.start(() -> scripts.guard(Scripts.MARKUP)).named(Scripts.MARKUP);
          scope.start(scripts::count).named(Scripts.MARKUP);
          scope.start(scripts::fail).named(Scripts.MARKUP);
        });
    game.inspector.keepHistory(
        () -> {
          throw new IllegalStateException(Scripts.MARKUP);
        });
    browser.get(game.inspector.address().toString().replaceFirst("/$", ""));
    click("[data-id='1'] .label");
    for (String panel :
        List.of("tree", "selected-name", "details", "failures", "costs", "refusal")) {
      awaitText("#" + panel, Scripts.MARKUP);
    }
    assertEquals(0L, browser.executeScript("return document.querySelectorAll('main img').length"));
    assertEquals("coro inspector", browser.getTitle());

    browser.get(game.inspector.address().resolve("/").toString());
    assertTrue(textOf("body").startsWith("The token is missing"));
  }
}
