import static dev.coro.Coroutines.*;

import java.util.Arrays;
import java.util.Random;

/** What one copy of a program did, and in which frame. It also supplies the copy's choices. */
public final class Trace {
  public interface Program { void run(Trace t); }

  public record Box(double number, Object any, int last) {
    public Box(Trace t, double number, Object any, int last) { this(number, any, last); t.log(this); }
    public Box(Trace t, int number, Object any, int last) { this(t, (double) number, any, last); }
    @Override public String toString() { return "[" + number + " " + show(any) + " " + last + "]"; }
  }

  public record Resource(Trace t) implements AutoCloseable {
    @Override public void close() { t.pass("closing"); if (t.roll(6) == 0) t.fail(); }
  }

  public final int copy;
  public double field;
  private final StringBuilder text = new StringBuilder();
  private final Random random;
  private int fuel = 25;

  Trace(String program, int copy) {
    this.copy = copy;
    random = new Random(new java.util.SplittableRandom(program.hashCode() * 3L + copy).nextLong());
  }

  /** The frame in which a program's last copy is stopped. */
  static int stopFrame(String program) { return Math.floorMod(program.hashCode(), 12); }

  /** Runs a program, and returns the whole trace. */
  void run(Program program) {
    try { program.run(this); log("end"); } catch (Throwable e) { log(e); }
  }

  public boolean burn() { return fuel-- > 0; }
  public boolean coin() { return random.nextBoolean(); }
  public int roll(int bound) { return random.nextInt(bound); }
  public void fail() { throw new IllegalStateException(); }
  public long step() { nextFrame(); return random.nextLong(); }
  public void log(Object value) { text.append(frame()).append(':').append(show(value)).append(' '); }

  // Not boxed, so that each type crosses a wait as itself.
  public <T> T pass(T value) { if (coin()) nextFrame(); log(value); return value; }
  public <T> T then(Object first, T value) { log(first); return value; }
  public boolean pass(boolean value) { if (coin()) nextFrame(); log(value); return value; }
  public boolean then(Object first, boolean value) { log(first); return value; }
  public byte pass(byte value) { if (coin()) nextFrame(); log(value); return value; }
  public byte then(Object first, byte value) { log(first); return value; }
  public char pass(char value) { if (coin()) nextFrame(); log(value); return value; }
  public char then(Object first, char value) { log(first); return value; }
  public short pass(short value) { if (coin()) nextFrame(); log(value); return value; }
  public short then(Object first, short value) { log(first); return value; }
  public int pass(int value) { if (coin()) nextFrame(); log(value); return value; }
  public int then(Object first, int value) { log(first); return value; }
  public long pass(long value) { if (coin()) nextFrame(); log(value); return value; }
  public long then(Object first, long value) { log(first); return value; }
  public float pass(float value) { if (coin()) nextFrame(); log(value); return value; }
  public float then(Object first, float value) { log(first); return value; }
  public double pass(double value) { if (coin()) nextFrame(); log(value); return value; }
  public double then(Object first, double value) { log(first); return value; }

  @Override public String toString() { return text.toString(); }

  static String show(Object value) {
    if (value instanceof long[] longs) return Arrays.toString(longs);
    if (value instanceof Character c) return "#" + (int) c;
    if (value instanceof RuntimeException e && !(e instanceof dev.coro.CannotYieldException)) {
      return e.getClass().getSimpleName() + e.getSuppressed().length;
    }
    if (value instanceof dev.coro.CoroutineStopped) return "stopped";
    if (value instanceof Throwable e) return "!" + e.toString().lines().findFirst().orElseThrow();
    if (value != null && value.getClass().getName().matches("P[0-9].*")) return value.getClass().getName();
    String shown = String.valueOf(value);
    return shown.length() > 2000 ? "long" + shown.hashCode() : shown.replace((char) 65535, '?');
  }
}
