package dev.coro.inspector;

import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitSeconds;

import dev.coro.save.Saves;
import java.util.ArrayList;
import java.util.List;

/** A game that can be rewound, in which each frame has a state of its own. */
final class World {
  private static final Saves SAVES = Saves.builder().allow(World.class.getName()).build();

  volatile int laps;
  final List<Integer> chimes = new ArrayList<>();
  Object stranger;

  /** Starts one in a game, with a history. */
  static World in(Game game, long budget) {
    World world = new World();
    game.run(
        scheduler -> {
          scheduler.start(world::run).named("runner");
          scheduler.start(world::chime).named("clock");
        });
    game.inspector.keepHistory(() -> SAVES.snapshot(game.scheduler, world), budget);
    return world;
  }

  static void idle() {
    waitSeconds(100_000);
  }

  private void run() {
    for (int lap = 1; ; lap++) {
      nextFrame();
      laps = lap;
    }
  }

  private void chime() {
    while (true) {
      waitSeconds(3 * Game.DELTA);
      chimes.add(laps);
    }
  }
}
