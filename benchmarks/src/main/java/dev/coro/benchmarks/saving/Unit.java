package dev.coro.benchmarks.saving;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A small object of a game. */
final class Unit {
  enum Side {
    RED,
    BLUE
  }

  private static final String[] TRADES = {"archer", "knight", "miner", "scout"};

  int id;
  float x;
  float y;
  int health = 100;
  String trade = "";
  Side side = Side.RED;
  @Nullable Unit target;

  /** Units that each target the one before. */
  static List<Unit> army(int size) {
    List<Unit> units = new ArrayList<>();
    for (int id = 0; id < size; id++) {
      Unit unit = new Unit();
      unit.id = id;
      unit.x = id * 0.37f;
      unit.y = id * 1.13f;
      unit.trade = TRADES[id % TRADES.length];
      unit.side = id % 3 == 0 ? Side.RED : Side.BLUE;
      unit.target = id == 0 ? null : units.get(id - 1);
      units.add(unit);
    }
    return units;
  }

  /** Of this unit and all that it leads to. */
  long checksum() {
    long sum = 0;
    for (Unit unit = this; unit != null; unit = unit.target) {
      sum = sum * 31 + List.of(unit.id, unit.x, unit.y, unit.health, unit.trade).hashCode();
      sum += unit.side.name().length();
    }
    return sum;
  }

  int stepsOf(int leg) {
    return 2 + (id + leg) % 5;
  }
}
