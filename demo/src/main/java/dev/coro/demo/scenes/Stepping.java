package dev.coro.demo.scenes;

import dev.coro.Generator;
import dev.coro.Scheduler;
import dev.coro.WaitForFrames;
import dev.coro.WaitForSeconds;

/** One generator method, stepped first by hand and then by a scheduler. */
public final class Stepping {
  public void play(Pace pace) {
    System.out.println("By hand, a wait is only a value:");
    try (Generator<Object> steps = Generator.of(this::makeTea)) {
      while (steps.moveNext()) {
        System.out.println("  current() is " + steps.current());
      }
    }

    System.out.println("The scheduler waits for each, and takes any other value for one frame:");
    Scheduler scheduler = new Scheduler();
    scheduler.start(Generator.of(this::makeTea));
    pace.run(scheduler);
    System.out.println("That took " + scheduler.frame() + " frames.");
  }

  private void makeTea(Generator.Emitter<Object> out) {
    System.out.println("boil the water");
    out.emit(new WaitForSeconds(1));
    brew(out);
    System.out.println("drink");
  }

  /** A generator may emit from any depth of calls. */
  private void brew(Generator.Emitter<Object> out) {
    System.out.println("pour");
    out.emit("a splash");
    System.out.println("let it steep");
    out.emit(new WaitForFrames(30));
  }
}
