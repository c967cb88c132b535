package dev.coro.benchmarks.work;

import java.util.ArrayList;
import java.util.List;

/** Where results go. One call of {@link #add} is one operation in the report. */
public final class Tally {
  long sum;
  long operations;
  int frame;
  final List<Dial> dials = new ArrayList<>();

  /** Returns the number of the frame that is running, from 1. */
  public int frame() {
    return frame;
  }

  /** Returns the dial of the coroutine that is being started. */
  public Dial newDial() {
    Dial dial = new Dial();
    dials.add(dial);
    return dial;
  }

  public void add(long value) {
    sum += value;
    operations++;
  }
}
