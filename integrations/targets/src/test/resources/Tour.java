import static dev.coro.Coroutines.*;

import dev.coro.*;
import java.time.Duration;
import java.util.*;

/** Goes through what a linked program has to do on every target. It prints no name of its own. */
public class Tour {
  interface Patrol {
    int step();

    default int twice() { return step() + step(); }
  }

  static class Walker implements Patrol {
    @Override public int step() { nextFrame(); return 1; }
  }

  static class Sprinter extends Walker {
    @Override public int step() { return 10 * super.step(); }
  }

  static class Ghost extends Behaviour {
    int updates;

    @Override protected void start() { startCoroutine("haunt", 2, "attic"); }

    @Override protected void update() { updates++; }

    private void haunt(long frames, String room) { waitFrames((int) frames); log(room + " " + updates); }
  }

  static class Hasty {
    Hasty() { nextFrame(); }
  }

  static class Squad extends ArrayList<String> {}

  static void log(Object text) { System.out.println(frame() + " " + text); }

  static long sum(int n) {
    if (n == 0) { nextFrame(); return 0; }
    return n + sum(n - 1);
  }

  static void calls() {
    Patrol lambda = () -> 100;
    for (Patrol patrol : List.of(new Walker(), new Sprinter(), lambda)) log(patrol.twice());
    log(sum(20_000));
    log(race(() -> waitSeconds(Double.POSITIVE_INFINITY), () -> waitFrames(2)));
  }

  static void leavesFinally() {
    outer:
    for (int i = 0; i < 3; i++) {
      for (int j = 0; ; j++) {
        try {
          if (j == 1) continue outer;
          if (i == 2) break outer;
          if (i == 1) throw new IllegalStateException();
        } finally {
          nextFrame();
          log("finally " + i + j);
          if (i == 1) break;
        }
      }
    }
  }

  static class Notes {
    int count;

    boolean open() { return count++ < 100; }

    void add(Object note) { count++; log(note); }

    int slowly(int value) { if (count++ % 2 == 0) nextFrame(); return value; }
  }

  /** After a stop, the handler reads a local that the block had not yet checked for null. */
  static void handlers(Notes notes) {
    if (!notes.open()) return;
    try {
      nextFrame();
      notes.add("not stopped");
    } catch (IllegalStateException | ArithmeticException e) {
      notes.add(notes.slowly(1));
      notes.add(e);
    } finally {
      notes.add("stopped " + notes.slowly(2));
    }
  }

  static void stops() {
    for (Notes notes : List.of(new Notes(), new Notes())) fork(() -> handlers(notes)).stop();
  }

  static void standIns() {
    Squad squad = new Squad();
    squad.add("own list");
    Iterable<String> lambda = () -> List.of("lambda").iterator();
    Generator<String> generator = Generator.of(out -> out.emit("generator"));
    Map<String, String> map = new TreeMap<>(Map.of("key", "value"));
    for (Iterable<String> texts : List.of(squad, lambda, generator, map.keySet(), Set.of("set"))) {
      texts.forEach(text -> { nextFrame(); log(text); });
    }
    map.forEach((key, value) -> { nextFrame(); log(value); });
    Optional.of("present").ifPresent(text -> { nextFrame(); log(text); });
  }

  static void refusals() {
    Object lock = new Object();
    List<Runnable> waits = List.of(
        Hasty::new,
        () -> { synchronized (lock) { nextFrame(); } },
        () -> new ArrayList<>(List.of(1, 2)).sort((a, b) -> { nextFrame(); return 0; }));
    for (Runnable wait : waits) {
      try { wait.run(); log("waited"); } catch (CannotYieldException e) { log("refused"); }
    }
  }

  static void budget() {
    long first = frame();
    while (frame() == first) yieldIfOverBudget();
    log("over budget");
  }

  static void play(Scheduler scheduler, Routine routine) {
    scheduler.start(routine);
    while (!scheduler.isIdle()) scheduler.tick(0.1);
  }

  public static void main(String[] arguments) {
    Scheduler scheduler = new Scheduler();
    scheduler.setErrorHandler((coroutine, failure) -> System.out.println("failed: " + failure.getMessage()));
    scheduler.add(new Ghost());
    play(scheduler, Tour::calls);
    play(scheduler, Tour::leavesFinally);
    play(scheduler, Tour::stops);
    play(scheduler, Tour::standIns);
    play(scheduler, Tour::refusals);
    play(scheduler, () -> all(() -> { nextFrame(); throw new IllegalStateException("a child"); }));
    try { nextFrame(); } catch (CannotYieldException e) { System.out.println("refused outside"); }

    scheduler.setFrameBudget(Duration.ofMillis(2));
    play(scheduler, Tour::budget);

    scheduler.start(() -> { int[] loot = {7, 8}; waitFrames(3); log(loot[0]); }).named("looter");
    String dump = scheduler.dump();
    System.out.println("dump " + dump.contains("looter") + " " + dump.contains("loot = [7, 8]"));
    FrameLoop.runUntilIdle(scheduler, 200);
    System.out.println("end");
  }
}
