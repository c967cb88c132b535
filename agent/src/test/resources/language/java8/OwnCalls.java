import static dev.coro.Coroutines.*;

import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** A class's calls of its own methods, on itself, on others of its kind, and on subclasses. */
public class OwnCalls implements Trace.Program {
  static class Walker {
    String walk(long far, int steps, double speed, String to) { nextFrame(); return "walk" + far + steps + speed + to; }
    protected int rest() { nextFrame(); return 1; }
    String name() { return "walker"; }

    void lead(Trace t, Walker other) {
      for (int i = 0; i < 2; i++) {
        t.log(t.step() + walk(t.step(), rest(), 0.5, "home") + other.walk(2, i, t.pass(1.5), other.name()));
      }
      LongSupplier bound = other::rest;
      Function<Walker, Integer> unbound = Walker::rest;
      Supplier<String> waitsOnlyIfOverridden = other::name;
      t.log(bound.getAsLong() + " " + unbound.apply(other) + waitsOnlyIfOverridden.get());
      try { unbound.apply(null); } catch (NullPointerException e) { t.log(e); }
    }
  }

  static class Heir extends Walker {}

  static class Flyer extends Walker {
    String walk(long far, int steps, double speed, String to) { return "fly" + to; }
    protected int rest() { waitFrames(2); return super.rest() + 1; }
    String name() { nextFrame(); return "flyer"; }
  }

  public void run(Trace t) {
    Walker[] all = {new Walker(), new Heir(), new Flyer()};
    for (Walker leader : all) for (Walker other : all) leader.lead(t, other);
    try { all[0].lead(t, null); } catch (NullPointerException e) { t.log(e); }
  }
}
