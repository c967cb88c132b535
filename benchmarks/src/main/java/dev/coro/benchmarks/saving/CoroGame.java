package dev.coro.benchmarks.saving;

import static dev.coro.Coroutines.nextFrame;

import dev.coro.Scheduler;
import dev.coro.save.Saves;
import java.util.ArrayList;
import java.util.List;

/** Scripts, stored by {@link Saves} with its default settings. */
public final class CoroGame implements Game {
  private static final Saves SAVES = Saves.builder().allow("dev.coro.benchmarks.saving").build();

  private final Scheduler scheduler;
  private final Root root;

  private record Root(List<Unit> units) {}

  public CoroGame(Cargo cargo, int size) {
    List<Unit> units = Unit.army(size);
    Unit last = units.get(size - 1);
    boolean listed = cargo == Cargo.OBJECTS || cargo == Cargo.COROUTINES;
    scheduler = new Scheduler();
    root = new Root(listed ? units : new ArrayList<>(List.of(last)));
    if (cargo == Cargo.COROUTINES) {
      for (Unit unit : units) {
        scheduler.start(() -> patrol(unit));
      }
    } else if (cargo == Cargo.CALLS) {
      scheduler.start(() -> delegate(last));
    }
  }

  private CoroGame(Scheduler scheduler, Root root) {
    this.scheduler = scheduler;
    this.root = root;
  }

  private static void delegate(Unit unit) {
    if (unit.target == null) {
      patrol(unit);
    } else {
      delegate(unit.target);
    }
    unit.health--;
  }

  private static void patrol(Unit unit) {
    for (int leg = 0; unit.health > 0; leg++) {
      walk(unit, leg % 2 == 0 ? 0.5f : -0.25f, unit.stepsOf(leg));
    }
  }

  private static void walk(Unit unit, float speed, int steps) {
    for (int step = 0; step < steps; step++) {
      unit.x += speed;
      nextFrame();
    }
  }

  @Override
  public void tick() {
    scheduler.tick(1.0 / 60);
  }

  @Override
  public long checksum() {
    return root.units.get(root.units.size() - 1).checksum();
  }

  @Override
  public byte[] save() {
    return SAVES.save(scheduler, root);
  }

  @Override
  public Game load(byte[] file) {
    Scheduler into = new Scheduler();
    return new CoroGame(into, SAVES.load(file, into, Root.class).root());
  }

  @Override
  public Game rewind() {
    SAVES.snapshot(scheduler, root).restore();
    return this;
  }
}
