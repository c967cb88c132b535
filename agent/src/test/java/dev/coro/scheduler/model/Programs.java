package dev.coro.scheduler.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes random programs, and shrinks one that fails. */
final class Programs {
  // A kind that is named twice is twice as likely.
  private static final String ACTIONS =
      " START START_LATER STOP STOP STOP EMIT EMIT SEND SEND GATE CALL_BACK ADD NEW_SCOPE CLOSE"
          + " STOP_ALL ENABLE ACTIVATE SET_PAUSED PAUSE END_PAUSE END_PAUSE END_PAUSE SCALE ";
  private static final String BETWEEN_FRAMES =
      "TICK ".repeat(24) + "START ".repeat(10) + "NEW_SCOPE ADD SCALE SET_PAUSED CHURN";
  private static final String IN_COROUTINE =
      "FORK FORK FAIL CLEAN_UP CLEAN_UP SUBSCRIBE SUBSCRIBE WITHOUT_DRIFT WITHOUT_DRIFT FRAMES FRAMES"
          + " SECONDS SECONDS SECONDS TWEEN TWEEN FIXED_STEP END_OF_FRAME END_OF_FRAME FOREVER UNTIL"
          + " SIGNAL RECEIVE RECEIVE_WITHIN SUBSCRIPTION SUBSCRIPTION SUBSCRIPTION CALLBACK AWAIT ALL"
          + " ALL_VALUES RACE RACE_VALUE TIMEOUT TIMEOUT TIMEOUT RUN_UNTIL";
  private static final Set<String> WITH_ONE_BODY =
      Set.of("START", "START_LATER", "FORK", "CLEAN_UP", "WITHOUT_DRIFT", "TIMEOUT", "RUN_UNTIL");
  private static final Set<String> WITH_TWO_BODIES =
      Set.of("ADD", "ALL", "ALL_VALUES", "RACE", "RACE_VALUE");
  private static final int DEPTH = 4;

  private final Random random;
  private final List<String> outside;
  private final List<String> inside;

  /** Each program does without a third of the kinds, so that the others meet more often. */
  private Programs(long seed, String more) {
    random = new Random(new SplittableRandom(seed).nextLong());
    List<String> unused =
        Stream.of(Op.Kind.values()).map(Enum::name).filter(k -> random.nextInt(3) == 0).toList();
    outside = kinds(BETWEEN_FRAMES + ACTIONS + more, unused);
    inside = kinds(IN_COROUTINE + ACTIONS + more, unused);
  }

  /**
   * Checks some programs, or as many as {@code coro.programs} says, from {@code coro.seed} on.
   *
   * @param more kinds to be used anywhere, besides those that the model knows
   */
  static void check(int count, String more, Consumer<List<Op>> property) {
    long first = Long.getLong("coro.seed", 0);
    for (long seed = first; seed < first + Integer.getInteger("coro.programs", count); seed++) {
      List<Op> program = of(seed, more);
      if (failureOf(program, property) != null) {
        List<Op> small = shrink(program, property);
        throw new AssertionError("seed " + seed + ": " + small, failureOf(small, property));
      }
    }
  }

  static List<Op> of(long seed, String more) {
    Programs programs = new Programs(seed, more);
    return programs.ops(programs.outside, 60, DEPTH);
  }

  private static List<String> kinds(String all, List<String> unused) {
    return Stream.of(all.trim().split(" "))
        .filter(kind -> kind.equals("TICK") || kind.equals("START") || !unused.contains(kind))
        .toList();
  }

  private List<Op> ops(List<String> kinds, int count, int depth) {
    List<Op> ops = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      String kind = kinds.get(random.nextInt(kinds.size()));
      boolean two = WITH_TWO_BODIES.contains(kind);
      ops.add(
          new Op(
              Op.Kind.valueOf(kind),
              random.nextInt(64),
              random.nextInt(3),
              body(two || WITH_ONE_BODY.contains(kind) ? depth : 0),
              body(two ? depth : 0)));
    }
    return ops;
  }

  private List<Op> body(int depth) {
    return depth == 0 ? List.of() : ops(inside, random.nextInt(2 + 2 * depth), depth - 1);
  }

  private static Throwable failureOf(List<Op> program, Consumer<List<Op>> property) {
    try {
      property.accept(program);
      return null;
    } catch (RuntimeException | AssertionError e) {
      return e;
    }
  }

  private static List<Op> shrink(List<Op> program, Consumer<List<Op>> property) {
    for (List<Op> smaller : withoutOne(program)) {
      if (failureOf(smaller, property) != null) {
        return shrink(smaller, property);
      }
    }
    return program;
  }

  /** Returns each list that lacks one instruction, at any depth. */
  private static List<List<Op>> withoutOne(List<Op> ops) {
    List<List<Op>> all = new ArrayList<>();
    for (int i = ops.size() - 1; i >= 0; i--) {
      all.add(replace(ops, i, List.of()));
    }
    for (int i = 0; i < ops.size(); i++) {
      Op op = ops.get(i);
      for (List<Op> first : withoutOne(op.first())) {
        all.add(replace(ops, i, List.of(op.with(first, op.second()))));
      }
      for (List<Op> second : withoutOne(op.second())) {
        all.add(replace(ops, i, List.of(op.with(op.first(), second))));
      }
    }
    return all;
  }

  private static List<Op> replace(List<Op> ops, int index, List<Op> by) {
    List<Op> copy = new ArrayList<>(ops);
    copy.remove(index);
    copy.addAll(index, by);
    return copy;
  }
}
