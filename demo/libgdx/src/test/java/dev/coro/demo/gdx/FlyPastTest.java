package dev.coro.demo.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Vector2;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Plays the game on libGDX's headless back end: its thread, its loop and its asset loading. */
class FlyPastTest {
  private final Recorder seen = new Recorder();

  @Test
  void shipsFlyInCircleAndLeave() throws Exception {
    play(game -> seen.images.size() == 2);

    assertEquals(new Vector2(-50, 70), seen.frames.get(1).get(0), "a wait of 0 s is one frame");
    assertEquals(new Vector2(175, 70), seen.frames.get(31).get(0));
    assertTrue(seen.frames.get(121).get(0).epsilonEquals(400, 370, 0.5f), "top of the circle");
    assertEquals(FlightScreen.SHIPS, seen.frames.get(121).size());
    assertEquals(List.of(), seen.frames.get(345), "the last ship starts at 1.75 s and needs 4");
    assertNotSame(seen.images.get(0), seen.images.get(1));
    assertTrue(seen.images.get(0).isDisposed());
  }

  @Test
  void hidingTheScreenStopsItsCoroutinesAndFreesItsAssets() throws Exception {
    play(
        game -> {
          if (seen.frames.size() < 120) {
            return false;
          }
          assertEquals(1 + FlightScreen.SHIPS, game.scheduler.coroutines().size());
          game.setScreen(null);
          assertTrue(game.scheduler.isIdle());
          assertTrue(seen.images.get(0).isDisposed());
          return true;
        });
  }

  /** Runs frames of 1/60 s until the condition holds, and then lets the application end. */
  private void play(Predicate<FlyPast> isOver) throws Exception {
    CompletableFuture<Void> ended = new CompletableFuture<>();
    HeadlessApplicationConfiguration configuration = new HeadlessApplicationConfiguration();
    configuration.updatesPerSecond = 0; // never sleep
    new HeadlessApplication(
        new FlyPast(seen) {
          private boolean over;

          @Override
          public void create() {
            Thread.currentThread()
                .setUncaughtExceptionHandler((thread, e) -> ended.completeExceptionally(e));
            scheduler.setErrorHandler((coroutine, e) -> ended.completeExceptionally(e));
            super.create();
          }

          @Override
          public void render() {
            if (!over) {
              step(1 / 60f);
              over = ended.isDone() || isOver.test(this);
              if (over) {
                Gdx.app.exit();
              }
            }
          }

          @Override
          public void dispose() {
            super.dispose();
            ended.complete(null);
          }
        },
        configuration);
    ended.get(5, TimeUnit.MINUTES);
  }

  /** Keeps the images, and the sprites' centres in each frame from the first image to the next. */
  private static final class Recorder implements Painter {
    final List<Pixmap> images = new ArrayList<>();
    final List<List<Vector2>> frames = new ArrayList<>();

    @Override
    public void useImage(Pixmap image) {
      assertEquals(64, image.getWidth());
      images.add(image);
    }

    @Override
    public void paint(List<Sprite> sprites) {
      if (images.size() == 1) {
        frames.add(sprites.stream().map(s -> new Vector2(s.getX() + 32, s.getY() + 32)).toList());
      }
    }

    @Override
    public void dispose() {}
  }
}
