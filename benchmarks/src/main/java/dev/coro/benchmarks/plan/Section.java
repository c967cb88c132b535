package dev.coro.benchmarks.plan;

/** A table of the report: rows that share a unit. */
public enum Section {
  OPERATIONS("Time per operation", "ns"),
  WAITS("Time per object and frame", "ns"),
  FIRST_USE("First use: processor time of the game's thread", "ms"),
  GROWTH("Time per operation, with more coroutines", "ns"),
  MEMORY("Memory", "B"),
  SAVING("Saving, per unit of the game", "ns"),
  FILES("Saved files, per unit of the game", "B"),
  COMPUTATION("Long computations", "µs"),
  START_UP("Start-up: the whole launch with no agent, and what each agent adds", "ms");

  private final String title;
  private final String unit;

  Section(String title, String unit) {
    this.title = title;
    this.unit = unit;
  }

  public String title() {
    return title;
  }

  public String unit() {
    return unit;
  }

  /** Whether this contender's figures here are additions to {@link Contender#NO_AGENT}'s. */
  public boolean isAddition(Contender contender) {
    return this == START_UP && contender != Contender.NO_AGENT;
  }
}
