import static dev.coro.Coroutines.*;

/** Waits among a constructor's arguments, and the order in which classes are initialized. */
public class WaitsInCreations implements Trace.Program {
  static Trace first;

  static class Early {
    static { first.log("Early"); }
    Early(Object... parts) { first.log(parts.length); }
  }

  static class Late {
    static { first.log("Late"); }
    static long take(long value) { nextFrame(); return value; }
  }

  static class Broken {
    static { if (first != null) throw new IllegalStateException(); }
    static void waits() { nextFrame(); }
  }

  static class Super { static void inherited() { nextFrame(); } }

  static class Untouched extends Super { static { first.log("Untouched"); } }

  class Inner {
    final long value;
    Inner(long value) { this.value = value; }
  }

  public void run(Trace t) {
    if (t.copy == 0) {
      first = t;
      new Early(t.step(), Late.take(t.step()));
      Untouched.inherited();
      for (int i = 0; i < 2; i++) {
        try { Broken.waits(); } catch (LinkageError e) { t.log(e.getClass()); }
      }
    }
    t.log(t.pass(this).getClass());
    t.log(new Inner(new Inner(t.coin() ? t.step() : 1).value + t.step()).value);
    long captured = t.step();
    t.log(new Inner(t.step()) { long sum() { nextFrame(); return value + captured; } }.sum());
    class Local { Local(double a, long b) { t.log(a + b + captured); } }
    new Local(t.step(), t.step());
    t.log(new int[t.roll(2) + 1][(int) (t.step() & 3)][].length);
    try { throw new IllegalStateException("" + t.step()); } catch (IllegalStateException e) { t.log(e.getMessage()); }
    try { new Inner(t.step() / (t.copy - t.copy)); } catch (ArithmeticException e) { t.log(e); }
  }

  @Override public String toString() { return "creations"; }
}
