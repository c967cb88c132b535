package vault;

import static dev.coro.Coroutines.nextFrame;

/** Has a type in its descriptors that its callers may not name. */
public class Vault {
  static class Key {}

  public static Key cut() { nextFrame(); return new Key(); }

  public static boolean open(Key key) { nextFrame(); return key != null; }
}
