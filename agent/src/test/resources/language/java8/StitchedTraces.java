import static dev.coro.Coroutines.*;

/** An exception's trace reads as if the waiting calls had been ordinary ones. */
public class StitchedTraces implements Trace.Program {
  interface Shape { default void draw(Runnable body) { nextFrame(); body.run(); } }

  static class Failing implements AutoCloseable {
    public void close() { nextFrame(); throw new IllegalArgumentException(); }
  }

  static void report(Trace t, Throwable e) {
    if (e instanceof dev.coro.CoroutineStopped) return; // it has no trace
    StringBuilder places = new StringBuilder(e.getClass().getSimpleName());
    for (StackTraceElement at : e.getStackTrace()) {
      if (at.getClassName().startsWith("StitchedTraces")) {
        places.append(" ").append(at.getClassName()).append(".").append(at.getMethodName());
        places.append("(").append(at.getFileName()).append(":").append(Math.max(-1, at.getLineNumber())).append(")");
      }
    }
    t.log(places);
    if (e.getCause() != null) report(t, e.getCause());
    for (Throwable suppressed : e.getSuppressed()) report(t, suppressed);
  }

  static void plain() { throw new IllegalStateException(); }
  static void late() { nextFrame(); plain(); }
  static void down(int n) { if (n == 0) late(); else down(n - 1); }
  static void waitsOnTheWayUp() { try { down(2); } finally { nextFrame(); } }
  static void rethrows() { try { late(); } catch (RuntimeException e) { nextFrame(); throw e; } }
  static void wraps() { try { rethrows(); } catch (RuntimeException e) { nextFrame(); throw new RuntimeException(e); } }
  static void closes() { try (Failing failing = new Failing()) { late(); } }
  static void madeEarlier() { RuntimeException e = new RuntimeException(); nextFrame(); throw e; }
  static void madeBetween() { nextFrame(); RuntimeException e = new RuntimeException(); nextFrame(); throw e; }
  static void divides() { int zero = 0; nextFrame(); zero = 1 / zero; }
  static void onTheSpot(Trace t) { nextFrame(); try { plain(); } catch (RuntimeException e) { report(t, e); } }
  static void throwing(RuntimeException e) { nextFrame(); throw e; }
  static void madeByCaller() { nextFrame(); throwing(new RuntimeException()); }
  static void attempt(Trace t, Runnable body) { try { body.run(); } catch (RuntimeException e) { report(t, e); } }

  public void run(Trace t) {
    attempt(t, StitchedTraces::plain);
    attempt(t, StitchedTraces::waitsOnTheWayUp);
    attempt(t, StitchedTraces::wraps);
    attempt(t, StitchedTraces::closes);
    attempt(t, StitchedTraces::madeEarlier);
    attempt(t, StitchedTraces::madeBetween);
    attempt(t, StitchedTraces::madeByCaller);
    attempt(t, StitchedTraces::divides);
    attempt(t, () -> onTheSpot(t));
    attempt(t, () -> new Shape() {}.draw(() -> down(1)));
    attempt(t, () -> java.util.Arrays.asList(1).forEach(n -> down(n)));
  }
}
