package far;

import static dev.coro.Coroutines.*;

/** Has a method like Root's package-private one, which it does not override. */
public class Stranger extends near.Root {
  public String name() { waitFrames(4); return "stranger"; }

  public String inherited() {
    java.util.function.Supplier<String> reference = this::shielded;
    return shielded() + super.shielded() + shieldedStatic() + reference.get();
  }

  public static class Heir extends near.Root.Widened {
    @Override public String name() { waitFrames(5); return "heir"; }
  }

  public static class Private extends near.Root {
    private String name() { waitFrames(6); return "private"; }
  }

  public static class Static extends near.Root {
    static String name() { waitFrames(7); return "static"; }
  }
}
