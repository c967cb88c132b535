package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import dev.coro.Routine;
import dev.coro.demo.arena.model.Palette;
import java.util.function.Function;

/** Three waves and the boss, again and again, with more enemies in each round. */
final class Waves {
  private final World world;
  private int round;
  private int wave;

  Waves(World world) {
    this.world = world;
  }

  void run() {
    for (round = 1; ; round++) {
      wave(() -> send(16, Mite::new, 0.35), () -> send(5, Hunter::new, 1.3));
      wave(() -> send(4, Sentry::new, 1.5), () -> send(7, Hunter::new, 1.2), this::swarms);
      wave(() -> send(8, Lancer::new, 1.2), () -> send(3, Sentry::new, 3), this::swarms);

      world.captions.announce("WARNING", Palette.RED);
      world.action.add(new Boss(world, round));
      waitUntil(world.enemies::isEmpty);
      world.captions.announce("ROUND " + round + " WON", Palette.GREEN);
    }
  }

  private void wave(Routine... squads) {
    wave++;
    world.captions.announce("WAVE " + wave, Palette.CYAN);
    all(squads);
    waitUntil(world.enemies::isEmpty);
    world.slowMotion.hold(0.4);
    world.ship.repair();
  }

  private void swarms() {
    for (int swarm = 0; swarm < 2; swarm++) {
      waitSeconds(3.5);
      send(14, Mite::new, 0.06);
    }
  }

  private void send(int count, Function<World, Enemy> kind, double secondsApart) {
    double pressure = (round + 1) / 2.0;
    for (int i = 0; i < count * pressure; i++) {
      world.action.add(kind.apply(world));
      waitSeconds(secondsApart / pressure);
    }
  }
}
