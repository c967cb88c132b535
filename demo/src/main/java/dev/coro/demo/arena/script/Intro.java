package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.demo.arena.model.Palette;
import dev.coro.demo.arena.model.Stage;
import java.util.List;

/** The title and the keys. The ship can fly already. Stopping it clears every caption. */
final class Intro {
  private static final List<String> LESSONS =
      List.of(
          "FLY WITH THE ARROWS OR WASD",
          "THE GUN AIMS ITSELF, UNLESS YOU HOLD THE MOUSE",
          "DASH THROUGH DANGER WITH SPACE",
          "GREEN GEMS FEED THE GUN");

  private final World world;

  Intro(World world) {
    this.world = world;
  }

  void play() {
    Captions captions = world.captions;
    fork(() -> captions.type("ENTER SKIPS", 9, 535, Palette.GREY));
    world.stardust.scatter(6000, 8);
    waitSeconds(0.6);

    fork(() -> captions.type("ARENA", 92, 170, Palette.CYAN));
    waitSeconds(0.5);
    world.effects.ripple(Stage.CENTER_X, 170, Palette.CYAN, 700);
    world.effects.shake(6);
    fork(() -> captions.type("EVERYTHING THAT MOVES IS A COROUTINE", 13, 252, Palette.PINK));
    waitSeconds(1);

    for (int i = 0; i < LESSONS.size(); i++) {
      String lesson = LESSONS.get(i);
      double y = 310 + 26 * i;
      fork(() -> captions.type(lesson, 11, y, Palette.WHITE));
      waitSeconds(0.9);
    }
    waitSeconds(2);
  }
}
