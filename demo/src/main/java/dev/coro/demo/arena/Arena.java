package dev.coro.demo.arena;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import dev.coro.demo.arena.view.Renderer;
import dev.coro.demo.cli.CommandLine;
import dev.coro.inspector.Inspector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import javax.imageio.ImageIO;

/** The arena scene: a game in a window, or one that plays itself and leaves a picture. */
public final class Arena {
  private static final double FRAME_SECONDS = 1 / 60.0;
  private static final long SCREENSHOT_FRAMES = 900;

  private final Scheduler scheduler = new Scheduler();
  private final Stage stage = new Stage();
  private final Controls controls = new Controls();

  private Arena() {}

  /** Returns when the game is over. Throws if there is no display, or no way to save the file. */
  public static void play(CommandLine line) throws IOException {
    new Arena().run(line);
  }

  private void run(CommandLine line) throws IOException {
    Path screenshot = line.screenshot();
    long seed =
        Objects.requireNonNullElseGet(
            line.seed(), () -> screenshot == null ? System.nanoTime() : 1L);
    Inspector inspector = line.inspect() ? Inspector.open(scheduler) : null;
    try (scheduler;
        inspector) {
      scheduler.setMaxDeltaTime(2 * FRAME_SECONDS);
      new Director(scheduler, stage, controls, seed).start(screenshot != null);
      if (screenshot != null) {
        playUnseen(Objects.requireNonNullElse(line.frames(), SCREENSHOT_FRAMES));
        save(screenshot);
      } else {
        playInWindow(Objects.requireNonNullElse(line.frames(), Long.MAX_VALUE), line.fast());
      }
    }
  }

  private void playUnseen(long frames) {
    while (scheduler.frame() < frames && !scheduler.isIdle()) {
      scheduler.tick(FRAME_SECONDS);
      stage.sweep();
    }
  }

  private void save(Path file) throws IOException {
    System.setProperty("java.awt.headless", "true");
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new Renderer().draw(stage), "png", png);
    try {
      Files.write(file, png.toByteArray());
    } catch (IOException e) {
      throw new IOException("Cannot save the screenshot; name another file. " + e, e);
    }
    Hud hud = stage.hud;
    System.out.printf(
        Locale.ROOT,
        "Saved frame %d to %s: score %d, %d coroutines%n",
        scheduler.frame(),
        file,
        hud.score,
        hud.coroutines);
  }

  private void playInWindow(long frames, boolean fast) throws IOException {
    try (GameWindow window = GameWindow.open(scheduler, controls)) {
      Renderer renderer = new Renderer();
      double seconds = FRAME_SECONDS;
      stage.hud.schedulerMillis = 0;
      while (scheduler.frame() < frames && !scheduler.isIdle()) {
        long start = System.nanoTime();
        scheduler.tick(seconds);
        double millis = (System.nanoTime() - start) / 1e6;
        stage.hud.schedulerMillis += (millis - stage.hud.schedulerMillis) / 30;
        window.show(renderer.draw(stage));
        if (!fast) {
          LockSupport.parkNanos(start + (long) (FRAME_SECONDS * 1e9) - System.nanoTime());
          seconds = (System.nanoTime() - start) / 1e9;
        }
      }
    }
  }
}
