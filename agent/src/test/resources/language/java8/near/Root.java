package near;

import static dev.coro.Coroutines.*;

public class Root {
  String name() { nextFrame(); return "root"; }
  protected String shielded() { nextFrame(); return "shielded"; }
  protected static String shieldedStatic() { nextFrame(); return "static"; }
  public static String nameOf(Root root) { return root.name(); }

  /** Makes the method public, so that other packages can override it. */
  public static class Widened extends Root {
    @Override public String name() { waitFrames(2); return "widened"; }
  }
}
