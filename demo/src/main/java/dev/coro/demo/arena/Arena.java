package dev.coro.demo.arena;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Hud;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import dev.coro.demo.arena.script.Game;
import dev.coro.demo.arena.view.Renderer;
import dev.coro.demo.cli.CommandLine;
import dev.coro.demo.cli.UsageException;
import dev.coro.inspector.FlightEvents;
import dev.coro.inspector.Inspector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import javax.imageio.ImageIO;

/** The arena scene: a game in a window, or one that plays itself and leaves a picture or a save. */
public final class Arena {
  private static final double FRAME_SECONDS = 1 / 60.0;
  private static final Path QUICK_SAVE = Path.of("arena.sav");

  private final CommandLine line;

  /** Whether it plays itself, with no window. */
  private final boolean unseen;

  private final Scheduler scheduler = new Scheduler();
  private final SavedGame saved = new SavedGame(scheduler, new Game(new Stage(), new Controls()));

  private Arena(CommandLine line) {
    this.line = line;
    unseen = line.headless() || (line.inspect() && !GameWindow.hasDisplay());
  }

  /** Returns when the game is over. Throws if there is no display, or a file is of no use. */
  public static void play(CommandLine line) throws IOException, UsageException {
    new Arena(line).run();
  }

  private void run() throws IOException, UsageException {
    FlightEvents.emit(scheduler);
    Inspector inspector = line.inspect() ? Inspector.open(scheduler) : null;
    if (inspector != null) {
      inspector.keepHistory(unseen ? saved::snapshot : saved::snapshotOfPlay);
    }
    try (scheduler;
        inspector) {
      Path file = line.load();
      if (file == null) {
        begin();
      } else {
        saved.load(file);
        line.checkReachableFrom(scheduler.frame());
      }
      if (unseen) {
        playUnseen();
      } else {
        playInWindow();
      }
    }
  }

  private void begin() {
    long seed =
        Objects.requireNonNullElseGet(line.seed(), () -> line.headless() ? 1L : System.nanoTime());
    scheduler.setMaxDeltaTime(2 * FRAME_SECONDS);
    new Director(scheduler, stage(), saved.game().controls(), seed).start(unseen);
  }

  private void playUnseen() throws IOException {
    CommandLine.SaveAt saveAt = line.saveAt();
    if (saveAt != null) {
      playUnseenTo(saveAt.frame());
      saved.save(saveAt.file());
      System.out.println("Saved the game in frame " + scheduler.frame() + " to " + saveAt.file());
    }
    playUnseenTo(line.lastFrame());
    Path screenshot = line.screenshot();
    if (screenshot != null) {
      savePicture(screenshot);
    }
  }

  private void playUnseenTo(long frame) {
    while (scheduler.frame() < frame && !scheduler.isIdle()) {
      long start = System.nanoTime();
      scheduler.tick(FRAME_SECONDS);
      stage().sweep();
      if (line.inspect() && !line.fast()) { // somebody is watching
        LockSupport.parkNanos(start + (long) (FRAME_SECONDS * 1e9) - System.nanoTime());
      }
    }
  }

  private void savePicture(Path file) throws IOException {
    System.setProperty("java.awt.headless", "true");
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new Renderer().draw(stage()), "png", png);
    try {
      Files.write(file, png.toByteArray());
    } catch (IOException e) {
      throw new IOException("Cannot save the screenshot; name another file. " + e, e);
    }
    Hud hud = stage().hud;
    System.out.printf(
        Locale.ROOT,
        "Saved frame %d to %s: score %d, %d coroutines%n",
        scheduler.frame(),
        file,
        hud.score,
        hud.coroutines);
  }

  private void playInWindow() throws IOException {
    SaveKeys keys = new SaveKeys(saved, QUICK_SAVE);
    try (GameWindow window = GameWindow.open(scheduler, () -> saved.game().controls(), keys)) {
      Renderer renderer = new Renderer();
      double seconds = FRAME_SECONDS;
      while (scheduler.frame() < line.lastFrame() && !scheduler.isIdle()) {
        long start = System.nanoTime();
        double delta = seconds;
        keys.advance(() -> timedTick(delta));
        window.show(renderer.draw(stage()));
        if (!line.fast()) {
          LockSupport.parkNanos(start + (long) (FRAME_SECONDS * 1e9) - System.nanoTime());
          seconds = (System.nanoTime() - start) / 1e9;
        }
      }
    }
  }

  private void timedTick(double seconds) {
    long start = System.nanoTime();
    scheduler.tick(seconds);
    Hud hud = stage().hud;
    hud.schedulerMillis += ((System.nanoTime() - start) / 1e6 - hud.schedulerMillis) / 30;
  }

  private Stage stage() {
    return saved.game().stage();
  }
}
