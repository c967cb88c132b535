package dev.coro.benchmarks.cold;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * Lets the demo's arena play itself. Prints its score, and then the processor time of its thread in
 * the worst frame, in nanoseconds.
 */
public final class ArenaFrames {
  private static final int FRAMES = 600;

  private ArenaFrames() {}

  public static void main(String[] args) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    Scheduler scheduler = new Scheduler();
    Stage stage = new Stage();
    new Director(scheduler, stage, new Controls(), 1).start(true);
    long worst = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
      long start = threads.getCurrentThreadCpuTime();
      scheduler.tick(1 / 60.0);
      worst = Math.max(worst, threads.getCurrentThreadCpuTime() - start);
      stage.sweep();
    }
    System.out.println(stage.hud.score);
    System.out.println(worst);
  }
}
