import static dev.coro.Coroutines.*;

/** Pattern switches with guards, and record patterns whose accessors wait. */
public class Patterns implements Trace.Program {
  sealed interface Tree permits Leaf, Fork, Empty {}
  enum Empty implements Tree { NONE }
  record Leaf(long value) implements Tree {
    public long value() { nextFrame(); if (value < 0) throw new IllegalStateException(); return value; }
  }
  record Fork(Tree left, Tree right) implements Tree {}

  static long sum(Trace t, Tree tree) {
    return switch (tree) {
      case null -> t.step();
      case Empty.NONE -> 0;
      case Leaf(long value) when t.pass(value) > 5 -> 5;
      case Leaf leaf when t.step() > 0 -> leaf.value();
      case Leaf _ -> 1;
      case Fork(Leaf(var a), Leaf(var b)) when t.pass(a < b) -> a + b;
      case Fork(var left, var right) -> sum(t, left) + sum(t, right);
    };
  }

  public void run(Trace t) {
    t.log(sum(t, new Fork(new Fork(new Leaf(1), new Leaf(2)), new Fork(new Leaf(9), new Fork(null, Empty.NONE)))));
    Object any = new Fork(new Leaf(3), null);
    t.log(1.5 + t.step() + (any instanceof Fork(Leaf(long value), _) && t.pass(true) ? value : 0));
    t.log(new Leaf(any instanceof Fork(Leaf(long value), _) ? value : 0));
    try { sum(t, new Leaf(-1)); } catch (MatchException e) { nextFrame(); t.log(e.getCause()); }
    for (var _ : java.util.List.of(1, 2).reversed()) nextFrame();
  }
}
