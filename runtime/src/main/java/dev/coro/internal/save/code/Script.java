package dev.coro.internal.save.code;

import dev.coro.internal.script.Body;
import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Product;
import dev.coro.internal.script.Twin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A method of a loaded class, or the body of one of its lambdas. */
final class Script {
  final ClassTable table;
  final Body body;
  final List<Maker> makers = new ArrayList<>();

  /** For a lambda's body, its site. It is set while the table is made. */
  @Nullable Maker parent;

  /** By pc. It is replaced whenever it gains one, so that reading needs no lock. */
  private volatile @Nullable Pause[] pauses = {};

  private volatile @Nullable FrameType frameType;

  Script(ClassTable table, Body body) {
    this.table = table;
    this.body = body;
    for (Product product : body.products()) {
      makers.add(new Maker(this, product));
    }
  }

  Outline outline() {
    return body.outline();
  }

  /** Returns the twin of a script that is known to have one. */
  Twin twin() {
    return Objects.requireNonNull(body.twin());
  }

  /** Returns the script itself, or the method that its lambda is in. */
  Script method() {
    return parent == null ? this : parent.script.method();
  }

  /** Returns its sites, and those of its lambdas at any depth. */
  List<Maker> allMakers() {
    List<Maker> all = new ArrayList<>(makers);
    Set<Script> seen = new HashSet<>(Set.of(this));
    for (int i = 0; i < all.size(); i++) {
      Script inner = all.get(i).body();
      if (inner != null && seen.add(inner)) {
        all.addAll(inner.makers);
      }
    }
    return all;
  }

  /**
   * Gives the lambdas within a method their parents. Of several sites of one body, the first
   * counts.
   */
  void adoptLambdas() {
    for (Maker maker : allMakers()) {
      Script inner = maker.body();
      if (inner != null && inner.parent == null) {
        inner.parent = maker;
      }
    }
  }

  /** Returns the place that a frame of this script is at. */
  Pause pauseAt(int pc) {
    @Nullable Pause[] known = pauses;
    Pause pause = pc < known.length ? known[pc] : null;
    return pause != null ? pause : addPause(pc);
  }

  private synchronized Pause addPause(int pc) {
    @Nullable Pause[] more = Arrays.copyOf(pauses, Math.max(pauses.length, pc + 1));
    Pause pause = more[pc];
    if (pause == null) {
      pause = new Pause(this, twin().pcs().indexOf(pc));
      more[pc] = pause;
      pauses = more;
    }
    return pause;
  }

  /** Returns its frame class. The script must be of its class's present version. */
  FrameType frameType() {
    FrameType type = frameType;
    if (type == null) {
      type = new FrameType(ClassTable.entry(table.host, twin().entry()));
      frameType = type;
    }
    return type;
  }
}
