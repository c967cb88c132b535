import static dev.coro.Coroutines.*;

import java.util.function.LongSupplier;

/** Lambdas that are made before super(...) wait when they are called later. */
public class StatementsBeforeSuper implements Trace.Program {
  static class Base {
    final LongSupplier later;
    Base(LongSupplier later) { this.later = later; }
  }

  static class Checked extends Base {
    final long early;
    Checked(Trace t, long value) {
      long doubled = 2 * value;
      early = doubled;
      LongSupplier later = () -> doubled + t.step();
      super(later);
    }
    long sum() { return early + later.getAsLong(); }
  }

  public void run(Trace t) { t.log(new Checked(t, t.step()).sum()); }
}
