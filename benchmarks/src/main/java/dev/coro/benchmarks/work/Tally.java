package dev.coro.benchmarks.work;

/** Where results go. One call of {@link #add} is one operation in the report. */
public final class Tally {
  long sum;
  long operations;

  public void add(long value) {
    sum += value;
    operations++;
  }
}
