package dev.coro.benchmarks.cold;

import dev.coro.Scheduler;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Plays each script once. Prints the steps that they took, and then the processor time of its
 * thread in nanoseconds: for the scheduler with the first script, and the mean for the others.
 */
public final class FirstRuns {
  public static final int SCRIPTS = 200;

  private FirstRuns() {}

  public static void main(String[] args) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    Scheduler scheduler = new Scheduler();
    Act act = new Following();
    int steps = play(act, scheduler);
    long first = threads.getCurrentThreadCpuTime();
    for (int i = 1; i < SCRIPTS; i++) {
      act = act.next();
      steps += play(act, scheduler);
    }
    long end = threads.getCurrentThreadCpuTime();
    System.out.println(steps);
    System.out.println(first - start);
    System.out.println((end - first) / (SCRIPTS - 1));
  }

  private static int play(Act act, Scheduler scheduler) {
    act.start(scheduler);
    while (!scheduler.isIdle()) {
      scheduler.tick(1 / 60.0);
    }
    return act.steps;
  }
}
