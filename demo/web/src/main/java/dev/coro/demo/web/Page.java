package dev.coro.demo.web;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import dev.coro.demo.arena.view.Painter;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** Plays the arena on the page's canvas. */
public final class Page {
  private static final double FRAME_SECONDS = 1 / 60.0;
  private static final int MOST_FRAMES = 100_000;

  private final Scheduler scheduler = new Scheduler();
  private final Stage stage = new Stage();
  private final Controls controls = new Controls();
  private final HTMLCanvasElement canvas =
      (HTMLCanvasElement) HTMLDocument.current().getElementById("arena");
  private final Painter painter = new Painter(new CanvasSurface(canvas), "");

  private Page(long seed, boolean autopilot) {
    scheduler.setMaxDeltaTime(2 * FRAME_SECONDS);
    new Director(scheduler, stage, controls, seed).start(autopilot);
  }

  /** Takes the address's seed and frames, or empty texts. With frames, the game plays itself. */
  public static void main(String[] arguments) {
    String seed = arguments[0];
    String frames = arguments[1];
    if (!seed.matches("(-?\\d{1,18})?")) {
      say("The seed has to be a whole number of up to 18 digits, not " + seed);
    } else if (frames.isEmpty()) {
      new Page(seed.isEmpty() ? System.currentTimeMillis() : Long.parseLong(seed), false).play();
    } else if (frames.matches("\\d{1,9}") && Integer.parseInt(frames) <= MOST_FRAMES) {
      new Page(seed.isEmpty() ? 1 : Long.parseLong(seed), true)
          .playUnseenTo(Integer.parseInt(frames));
    } else {
      say("The frames have to be a number from 0 to " + MOST_FRAMES + ", not " + frames);
    }
  }

  private void play() {
    PageInput.connect(canvas, controls);
    Window.requestAnimationFrame(now -> frame(now, FRAME_SECONDS));
  }

  private void frame(double millis, double seconds) {
    long start = System.nanoTime();
    scheduler.tick(seconds);
    stage.hud.schedulerMillis +=
        ((System.nanoTime() - start) / 1e6 - stage.hud.schedulerMillis) / 30;
    painter.draw(stage);
    if (scheduler.isIdle()) {
      say("The game is over. Reload the page to play again.");
    } else {
      Window.requestAnimationFrame(now -> frame(now, (now - millis) / 1000));
    }
  }

  private void playUnseenTo(int frame) {
    while (scheduler.frame() < frame && !scheduler.isIdle()) {
      scheduler.tick(FRAME_SECONDS);
      stage.sweep();
    }
    painter.draw(stage);
    say(
        "Frame "
            + scheduler.frame()
            + ": score "
            + stage.hud.score
            + ", "
            + stage.hud.coroutines
            + " coroutines");
  }

  private static void say(String text) {
    HTMLDocument.current().getElementById("status").setTextContent(text);
  }
}
