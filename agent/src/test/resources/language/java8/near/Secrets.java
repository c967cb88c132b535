package near;

import static dev.coro.Coroutines.*;

/** Hands out values of types that other packages cannot name. */
public class Secrets extends SecretBase {
  static class Secret implements Comparable<Secret> {
    public int compareTo(Secret other) { return 0; }
    @Override public String toString() { return "secret"; }
  }

  interface Hidden {}

  protected static class Shielded {}

  public static class Left extends Secret implements Hidden {}

  public static class Right extends Secret implements Hidden {}

  public final Secret field = new Secret();

  public static Secret make() { nextFrame(); return new Secret(); }
  public static Secret[][] makeMany() { nextFrame(); return new Secret[2][1]; }
  public static Hidden hidden() { nextFrame(); return new Left(); }
  public static Shielded shielded() { nextFrame(); return new Shielded(); }
  public Secret own() { nextFrame(); return field; }
  public static String take(Secret secret, long n) { nextFrame(); return secret + "" + n; }
  public static int take(Secret[][] secrets, long n) { nextFrame(); return secrets.length; }
  public static long take(Shielded shielded, long n) { nextFrame(); return n; }
  public static long takeHidden(Hidden hidden, long n) { nextFrame(); return n; }
  public String keep(Secret secret, long n) { nextFrame(); return secret + "" + n; }
}

class SecretBase implements SecretDefaults {
  public static int inheritedStatic() { nextFrame(); return 1; }
  public final int inheritedFinal() { nextFrame(); return 2; }
  public int inherited() { nextFrame(); return 3; }
}

interface SecretDefaults {
  default int inheritedDefault() { nextFrame(); return 4; }
}
