import static dev.coro.Coroutines.*;

import java.lang.reflect.Proxy;

/** Methods at the edges: equal bodies, loops and handlers at offset 0, and callees that have no twin. */
public class OddShapes implements Trace.Program {
  interface Job {
    Job CONSTANT = () -> { nextFrame(); return "constant"; };
    Object work();
  }

  static class Odd extends Throwable { Odd() { super(null, null, false, false); } }

  static class Base implements Job { public Object work() { nextFrame(); return "base"; } static int hidden() { nextFrame(); return 1; } }
  static class Locked extends Base { public synchronized Object work() { return "locked"; } static int hidden() { return 2; } }
  static class Native extends Base { public native Object work(); }
  abstract static class Silent implements Job { Object twice() { return work() + "" + work(); } }

  static final Job STATIC = () -> one(3);
  static final int EARLY = maybe(false);
  final Job field = () -> one(4L);
  final Job fromConstructor;

  public OddShapes() { int captured = maybe(false); fromConstructor = () -> one(captured); }

  static int maybe(boolean waits) { if (waits) nextFrame(); return 5; }
  static Object one(int n) { nextFrame(); return n; } static Object two(int n) { nextFrame(); return n; } static Object one(long n) { nextFrame(); return n; }
  static void loopFirst(int n) { do { nextFrame(); } while (--n > 0); }
  static void tryFirst() { try { nextFrame(); } catch (RuntimeException e) { new Object(); } }
  static int endless(int n) { for (;;) { nextFrame(); if (n-- == 0) throw new IllegalStateException(); } }
  static long reassigned(long a, String b) { a++; b = null; nextFrame(); return b == null ? a : 0; }
  @SuppressWarnings("unchecked") static <X extends Throwable> void sneak(Throwable e) throws X { nextFrame(); throw (X) e; }
  static String caller() { nextFrame(); return java.lang.invoke.MethodHandles.lookup().lookupClass().getName() + new Throwable().getStackTrace()[0].getMethodName(); }

  public void run(Trace t) {
    Job proxy = (Job) Proxy.newProxyInstance(Job.class.getClassLoader(), new Class<?>[] {Job.class}, (self, method, arguments) -> "proxy");
    for (Job job : new Job[] {Job.CONSTANT, STATIC, field, fromConstructor, new Base(), new Locked(), new Native(), proxy, String::new}) {
      try { t.log(job.work()); } catch (UnsatisfiedLinkError e) { t.log("native"); }
    }
    t.log(new Silent() { public Object work() { return two(1); } }.twice());
    Base none = null;
    t.log(none.hidden() + Locked.hidden() + Native.hidden() + EARLY + maybe(true) + reassigned(1, "b") + caller());
    loopFirst(2);
    tryFirst();
    try { endless(2); } catch (IllegalStateException e) { t.log(e); }
    Odd odd = new Odd();
    try { OddShapes.<RuntimeException>sneak(odd); } catch (Throwable e) { t.log(e == odd); }
    t.log(STATIC.equals(STATIC) + " " + (STATIC.hashCode() == System.identityHashCode(STATIC)) + " " + STATIC.getClass().isSynthetic());
    t.log(java.util.Arrays.toString(STATIC.getClass().getInterfaces()));
    try { int[] missing = null; nextFrame(); missing[0]++; } catch (NullPointerException e) { t.log(e.getMessage()); }
  }
}
