import static dev.coro.Coroutines.*;

/** A try in a switch expression makes the compiler keep pending operands in locals. */
public class SpilledOperands implements Trace.Program {
  record Pair(Object first, int second) {}

  public void run(Trace t) {
    for (int i = 0; i < 3; i++) {
      t.log(t.pass(2) + switch (i) {
        case 0 -> t.pass(3);
        case 1 -> { try { nextFrame(); t.fail(); yield 1; } catch (IllegalStateException e) { yield t.pass(4); } }
        default -> { int sum = 0; for (int k = 0; k < 2; k++) sum += t.step(); yield sum; }
      });
      t.log(new Pair(new Pair("inner", t.pass(6)), switch (i) {
        case 0 -> 0;
        default -> { try { yield t.pass(5); } finally { nextFrame(); } }
      }));
    }
  }
}
