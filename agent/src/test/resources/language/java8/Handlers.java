import static dev.coro.Coroutines.*;

/** Waits in and around try, catch, finally, resources and monitors. */
public class Handlers implements Trace.Program {
  static class Door implements AutoCloseable {
    final Trace t;
    Door(Trace t) { this.t = t; }
    public void close() { t.log("close" + t.step()); if (t.coin()) t.fail(); }
  }

  @SuppressWarnings("finally")
  static long overridden(Trace t) { try { return t.step(); } finally { if (t.coin()) return t.step(); } }
  static double kept(Trace t) { double d = 1.5; try { return d; } finally { d = t.step(); } }
  static void checked() throws java.io.IOException { nextFrame(); throw new java.io.IOException(); }
  static synchronized int locked() { return 3; }

  public void run(Trace t) {
    for (int i = 0; i < 4; i++) {
      t.log(overridden(t) + " " + kept(t));
      String onlyInCatch = "before" + i;
      try (Door a = new Door(t); Door none = null; Door b = new Door(t)) {
        nextFrame();
        if (i == 1) continue;
        onlyInCatch = "after";
        if (t.coin()) checked();
      } catch (java.io.IOException | IllegalStateException e) {
        nextFrame();
        t.log(onlyInCatch + e.getClass() + e.getSuppressed().length);
      } finally {
        try { t.step(); t.fail(); } catch (IllegalStateException e) { nextFrame(); } finally { t.log(i); }
      }
      try {
        synchronized (t.pass("lock")) { synchronized (t) { if (t.coin()) t.fail(); if (i == 2) continue; } }
      } catch (IllegalStateException e) {
        nextFrame();
      }
      t.log(locked() + t.step() + " " + Thread.holdsLock(t));
    }
    assert t.step() != 0;
  }
}
