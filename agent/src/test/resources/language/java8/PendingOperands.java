import static dev.coro.Coroutines.*;

/** Values of every type lie on the stack, or share a slot, while a wait goes by. */
public class PendingOperands implements Trace.Program {
  long wide;
  byte narrow;
  Integer boxed = 1;
  String text;

  static String all(boolean z, byte b, char c, short s, int i, long l, float f, double d, Object o, int[] a, long last) {
    nextFrame();
    return z + " " + b + " " + (int) c + " " + s + " " + i + " " + l + " " + Float.floatToRawIntBits(f) + " "
        + Double.doubleToRawLongBits(d) + " " + o + " " + a.length + " " + last;
  }

  public void run(Trace t) {
    t.log(all(true, (byte) -1, '\uffff', Short.MIN_VALUE, -1, Long.MIN_VALUE, Float.intBitsToFloat(0x7fc01234),
        Double.longBitsToDouble(0x7ff8000000001234L), null, new int[2], t.step()));
    PendingOperands own = new PendingOperands();
    long[][] grid = {{1, t.step()}, {t.step(), 4}};
    boolean[] flags = {true};
    grid[1][0] ^= own.wide += own.narrow -= t.step();
    flags[0] &= t.step() > 0;
    own.boxed += (int) t.step();
    own.text += t.step();
    t.log(grid[1][0]++ + " " + own.wide + " " + own.narrow + " " + flags[0] + " " + own.boxed + own.text);
    int i = 1;
    i += i++ + (int) t.step() + (i = 7) + i--;
    t.log(i);
    { long a = t.step(); nextFrame(); t.log(a); }
    { String a = "s"; float b = 2; nextFrame(); t.log(a + b); }
    { int a = 3; double b = 4; nextFrame(); t.log(a + b); }
    { int[] nothing = null; nextFrame(); try { t.log(nothing[(int) t.step()]); } catch (NullPointerException e) { t.log(e); } }
    Object changing = null;
    for (int round = 0; round < 3; round++) { nextFrame(); t.log(changing); changing = round == 0 ? "text" : (Object) round; }
    Number merged = t.coin() ? (Number) 1 : (Number) 2.0;
    CharSequence either = t.coin() ? "string" : new StringBuilder("builder");
    Object[] covariant = new String[1];
    try { covariant[0] = t.step(); } catch (ArrayStoreException e) { t.log(merged + " " + either.length()); }
  }
}
