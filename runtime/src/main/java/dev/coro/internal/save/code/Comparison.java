package dev.coro.internal.save.code;

import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Point;
import dev.coro.internal.script.Print;
import dev.coro.internal.script.Spot;
import dev.coro.internal.script.Twin;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An old method or lambda, and the script that it has become. */
final class Comparison {
  final Outline old;
  final Script script;
  final Prints prints;
  final boolean unchanged;

  private final LongConsumer charge;
  private long[] oldHashes = {};
  private long[] newHashes = {};
  private int @Nullable [] partners;

  /** The last parameter is told of the bytes that aligning the two takes, before they are taken. */
  Comparison(Outline old, Script script, Prints prints, LongConsumer charge) {
    this.old = old;
    this.script = script;
    this.prints = prints;
    this.charge = charge;
    this.unchanged = prints.same(old.whole(), script.outline().whole());
  }

  /** Returns whether both were compiled with the names of their locals. */
  boolean haveNames() {
    return old.hasNames() && script.outline().hasNames();
  }

  /** Returns whether a spot of the new code is the one that an old spot has become. */
  boolean corresponds(Spot before, Spot now) {
    return now.ordinal() == before.ordinal()
        && now.count() == before.count()
        && prints.same(before.what(), now.what())
        && now.statement() == partner(before.statement());
  }

  /**
   * Returns whether an old statement's partner is not equal to it, but to another old statement.
   */
  boolean isDisplaced(int statement) {
    int partner = partner(statement);
    return !unchanged
        && partner != Alignment.NONE
        && oldHashes[statement] != newHashes[partner]
        && Arrays.stream(oldHashes).anyMatch(hash -> hash == newHashes[partner]);
  }

  /** Returns whether an old statement is the same as a new one, wherever each is. */
  boolean areSame(int before, int now) {
    return before >= 0
        && before < old.statements().size()
        && now >= 0
        && prints.same(old.statements().get(before), script.outline().statements().get(now));
  }

  /** Returns the index of the point that an old one has become, or -1. */
  int find(SavedPoint saved) {
    Twin twin = script.body.twin();
    if (twin == null) {
      return -1;
    }
    int labelled = unchanged ? -1 : findByLabel(saved, twin);
    if (labelled >= 0) {
      return labelled;
    }
    for (int i = 0; i < twin.points().size(); i++) {
      Point point = twin.points().get(i);
      if (point.label().equals(saved.point().label())
          && corresponds(saved.point().spot(), point.spot())) {
        return i;
      }
    }
    return -1;
  }

  private int findByLabel(SavedPoint saved, Twin twin) {
    if (saved.point().isLabel()) {
      return saved.directlyAbove().contains(saved.point().label())
          ? twin.label(saved.point().label())
          : -1;
    }
    for (String label : saved.directlyAbove()) {
      int first = firstWaitFrom(twin.label(label), twin.points());
      if (first >= 0
          && prints.same(saved.point().spot().what(), twin.points().get(first).spot().what())) {
        return first;
      }
    }
    return -1;
  }

  private static int firstWaitFrom(int label, List<Point> points) {
    if (label < 0) {
      return -1;
    }
    for (int i = label; i < points.size(); i++) {
      if (!points.get(i).isLabel()) {
        return i;
      }
    }
    return -1;
  }

  private int partner(int statement) {
    if (unchanged) {
      return statement;
    }
    if (!haveNames() || statement >= old.statements().size()) {
      return Alignment.NONE;
    }
    if (partners == null) {
      List<Print> statements = script.outline().statements();
      charge.accept(Alignment.bytesFor(old.statements().size(), statements.size()));
      oldHashes = prints.ofOld(old.statements());
      newHashes = Prints.ofPresent(statements);
      partners = Alignment.partners(oldHashes, newHashes);
    }
    return partners[statement];
  }
}
