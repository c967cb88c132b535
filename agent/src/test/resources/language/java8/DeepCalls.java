import static dev.coro.Coroutines.*;

/** Arguments, results and exceptions of every type cross the depth at which calls move to the heap. */
public class DeepCalls implements Trace.Program {
  static final int DEPTH = 1500;

  interface Down { char down(int n, float f); }

  static boolean flag(int n, boolean z, byte b) { return n == 0 ? bottom() && z : !flag(n - 1, !z, (byte) (b + 1)) ^ b < 0; }
  static double wide(int n, long l, double d) { return n == 0 ? (bottom() ? l + d : 0) : wide(n - 1, l + n, d / 2) + 1; }
  private short narrow(int n, short s, char c) { return n == 0 ? (short) (bottom() ? s + c : 0) : narrow(n - 1, (short) (s - 99), (char) (c - 1)); }
  String[] array(int n, String... parts) { return n == 0 && bottom() ? parts : array(n - 1, parts); }
  static float neverWaits(int n) { return n < 0 && bottom() ? 0 : n == 0 ? 0.5f : neverWaits(n - 1) + 1; }
  static boolean bottom() { nextFrame(); return true; }

  static void unwind(int n, int[] count, boolean waitFirst) {
    try {
      if (n > 0) unwind(n - 1, count, waitFirst);
      if (waitFirst) nextFrame();
      throw new IllegalStateException();
    } finally {
      count[0]++;
      if (n % 700 == 1) nextFrame();
    }
  }

  static int nullAtTheBottom(int n, DeepCalls receiver) { return n == 0 ? receiver.array(0).length : nullAtTheBottom(n - 1, receiver); }

  public void run(Trace t) {
    t.log(flag(DEPTH, true, (byte) t.copy) + " " + wide(DEPTH, 1L << 40, 3) + " " + narrow(DEPTH, (short) 1, 'a'));
    t.log(array(DEPTH, "a", "b").length + " " + neverWaits(DEPTH));
    Down[] self = new Down[1];
    self[0] = (n, f) -> n == 0 ? (char) (bottom() ? f : 0) : self[0].down(n - 1, f + 1);
    t.log(self[0].down(DEPTH / 2, 0.5f));
    for (boolean waitFirst : new boolean[] {false, true}) {
      int[] count = {0};
      try { unwind(DEPTH, count, waitFirst); } catch (IllegalStateException e) { t.log(count[0] + " " + e.getStackTrace()[900].getMethodName()); }
    }
    for (int n = 0; n < 600; n++) {
      try { nullAtTheBottom(n, null); t.log("returned"); } catch (NullPointerException e) { if (n % 100 == 0) t.log(e); }
    }
  }
}
