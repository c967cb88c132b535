package dev.coro.benchmarks.plan;

import dev.coro.benchmarks.saving.Cargo;
import dev.coro.benchmarks.saving.Chore;
import dev.coro.benchmarks.saving.CoroGame;
import dev.coro.benchmarks.saving.Game;
import dev.coro.benchmarks.saving.KryoGame;
import dev.coro.benchmarks.saving.Repetition;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import dev.coro.benchmarks.work.World;

/** A column of the report. Only {@link #CORO} runs under coro's agent. */
public enum Contender {
  HAND("hand", "Hand-written"),
  NO_AGENT("plain", "No agent"),
  STUBS("stubs", "Plain Java"),
  CORO("coro", "coro"),
  WOVEN("woven", "coro, woven"),
  LINKED("linked", "coro, linked"),
  ACTIONS("actions", "scene2d Actions"),
  UNIVERSAL("universal", "Tween Engine"),
  KOTLIN("kotlin", "Bare Kotlin"),
  KOTLINX("kotlinx", "kotlinx"),
  JDK("jdk", "JDK Continuation"),
  JAVAFLOW("javaflow", "Javaflow"),
  JACOCO("jacoco", "JaCoCo"),
  KRYO("kryo", "Kryo");

  private final String id;
  private final String title;

  Contender(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** The name on the command line. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public boolean runsOnThisJdk() {
    return this != JDK || Runtime.version().feature() >= 25;
  }

  /** Sets up the work. The engine is found by name, so that a JVM loads no other contender. */
  public World newWorld(Workload workload, int size) {
    return new World(workload, size, tally -> newEngine(workload, tally, size));
  }

  /** Sets up a row on saving, for {@link #CORO} or {@link #KRYO}. */
  public Repetition newRepetition(Chore chore, Cargo cargo, int size) {
    Game game = this == CORO ? new CoroGame(cargo, size) : new KryoGame(cargo, size);
    return new Repetition(game, chore, cargo, size);
  }

  private Engine newEngine(Workload workload, Tally tally, int size) {
    String name = "dev.coro.benchmarks." + engineName(workload);
    try {
      return Class.forName(name)
          .asSubclass(Engine.class)
          .getConstructor(Tally.class, int.class)
          .newInstance(tally, size);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(
          "Cannot make " + name + ". Build the benchmarks with the JDK that runs them.", e);
    }
  }

  private String engineName(Workload workload) {
    if (workload.isPerObject() && (this == HAND || this == CORO)) {
      return this == HAND ? "hand.HandLoopsEngine" : "coro.CoroLoopsEngine";
    }
    return switch (this) {
      case HAND ->
          switch (workload) {
            case TIMED -> "hand.HandWheel";
            case GENERATOR -> "hand.HandIterators";
            default -> "hand.HandEngine";
          };
      case NO_AGENT -> "compute.ComputeOutside";
      case CORO ->
          switch (workload) {
            case GENERATOR -> "coro.CoroGenerators";
            case PROFILED -> "coro.CoroProfiled";
            case INSPECTED -> "coro.CoroInspected";
            case NUMERIC, SEARCH -> "compute.ComputeInside";
            case NUMERIC_OUTSIDE, SEARCH_OUTSIDE -> "compute.ComputeOutside";
            default -> "coro.CoroEngine";
          };
      case KOTLIN -> workload == Workload.GENERATOR ? "bare.BareSequences" : "bare.BareEngine";
      case KOTLINX -> "kotlinx.KotlinxEngine";
      case JDK -> "jdk.JdkEngine";
      case JAVAFLOW -> "javaflow.JavaflowEngine";
      case ACTIONS -> "tweens.ActionsEngine";
      case UNIVERSAL -> "tweens.UniversalEngine";
      case JACOCO, KRYO, STUBS, WOVEN, LINKED ->
          throw new IllegalArgumentException(title + " runs no frames here");
    };
  }
}
