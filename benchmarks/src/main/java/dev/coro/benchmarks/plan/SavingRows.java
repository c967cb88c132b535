package dev.coro.benchmarks.plan;

import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The rows on saved games. Each is named for its chore and its cargo, as in {@code load-objects}.
 */
public final class SavingRows {
  /** What the name of a row with ten times the units ends in. */
  public static final String TENFOLD = "-10x";

  private static final int SIZE = 10_000;
  private static final List<Contender> BOTH = List.of(Contender.CORO, Contender.KRYO);

  private SavingRows() {}

  static List<Row> standard() {
    List<Row> rows = new ArrayList<>();
    for (Cargo cargo : List.of(Cargo.OBJECTS, Cargo.COROUTINES)) {
      for (Chore chore : Chore.values()) {
        rows.add(row(chore, cargo, SIZE, "", BOTH));
      }
      rows.add(
          new Row(
              "file-" + word(cargo),
              word(cargo),
              Section.FILES,
              new Row.FileSize(cargo, SIZE),
              BOTH));
    }
    return rows;
  }

  /** Kryo is in none of the deep rows, since it recurses. */
  static List<Row> grown() {
    List<Row> rows = new ArrayList<>();
    for (Cargo cargo : Cargo.values()) {
      boolean deep = cargo == Cargo.CHAIN || cargo == Cargo.CALLS;
      for (Chore chore : Chore.values()) {
        if (deep) {
          rows.add(row(chore, cargo, SIZE, "", List.of(Contender.CORO)));
        }
        rows.add(row(chore, cargo, 10 * SIZE, TENFOLD, deep ? List.of(Contender.CORO) : BOTH));
      }
    }
    return rows;
  }

  public static String id(Chore chore, Cargo cargo) {
    return word(chore) + "-" + word(cargo);
  }

  private static Row row(
      Chore chore, Cargo cargo, int size, String suffix, List<Contender> contenders) {
    String things = cargo == Cargo.CHAIN ? "objects in a chain" : word(cargo);
    String title = String.format(Locale.ROOT, "%s %,d %s", word(chore), size, things);
    return new Row(
        id(chore, cargo) + suffix,
        title,
        Section.SAVING,
        new Row.Storing(chore, cargo, size),
        contenders);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
