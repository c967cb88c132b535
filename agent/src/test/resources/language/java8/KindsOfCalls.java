import static dev.coro.Coroutines.*;

import java.util.Iterator;

/** Bridges, defaults, enums, accessors, Object's methods, and many classes at one call. */
public class KindsOfCalls implements Trace.Program {
  interface Top { default String id() { nextFrame(); return "top"; } static int fixed() { nextFrame(); return 1; } }
  interface Left extends Top { default String id() { return "left" + Top.super.id(); } }
  interface Right extends Top {}
  static class Diamond implements Right, Left {}
  static class Plain { public String id() { waitFrames(2); return "plain"; } }
  static class Inherits extends Plain implements Top {}
  static class Never implements Top { public String id() { return "never"; } }
  abstract static class Again implements Top { public abstract String id(); }

  abstract static class Maker<T> { abstract T make(T seed); Object covariant() { return null; } }
  static class Texts extends Maker<String> {
    String make(String seed) { nextFrame(); return seed + "!"; }
    String covariant() { nextFrame(); return "covariant"; }
  }

  enum Mood implements Top {
    CALM,
    WILD { public String id() { nextFrame(); return "wild" + super.id(); } }
  }

  static class Slow implements Iterable<Integer>, Iterator<Integer>, Comparable<Slow>, Cloneable {
    int left = 2;
    public Iterator<Integer> iterator() { nextFrame(); return this; }
    public boolean hasNext() { nextFrame(); return left > 0; }
    public Integer next() { nextFrame(); return left--; }
    public int compareTo(Slow other) { nextFrame(); return 5; }
    @Override public String toString() { nextFrame(); return "slow"; }
    @Override public int hashCode() { nextFrame(); return 6; }
    @Override public boolean equals(Object other) { nextFrame(); return true; }
    @Override protected Slow clone() {
      nextFrame();
      try { return (Slow) super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); }
    }
  }

  private int secret(int n) { nextFrame(); return n; }
  static String \u00e9t\u00e9(String... parts) { nextFrame(); return parts.length + ""; }
  class Nested { private int reach() { return secret(3); } }

  public void run(Trace t) {
    Top[] tops = {
      new Top() {}, new Left() {}, new Right() {}, new Diamond(), new Inherits(), new Never(), Mood.CALM, Mood.WILD,
      new Again() { public String id() { return "again" + t.step(); } }, new Diamond() {}, new Inherits() {}
    };
    for (int round = 0; round < 2; round++) for (Top top : tops) t.log(top.id());
    Maker<String> maker = new Texts();
    t.log(maker.make("x") + maker.covariant() + Top.fixed() + new Nested().reach() + \u00e9t\u00e9("a", "b"));
    for (int n : new Slow()) t.log(n);
    Comparable<Slow> comparable = new Slow().clone();
    t.log(comparable.compareTo(null));
    for (Object any : new Object[] {new Slow(), "text", 7}) t.log(any.toString() + any.hashCode() + any.equals(t));
    Object array = new int[0];
    t.log(array.equals(array) + " " + tops.clone().length + " " + array.toString().charAt(0));
    switch (t.pass(Mood.WILD)) { case WILD: nextFrame(); t.log("wild"); break; default: t.log("calm"); }
    Top nobody = null;
    try { nobody.id(); } catch (NullPointerException e) { t.log(e); }
  }
}
