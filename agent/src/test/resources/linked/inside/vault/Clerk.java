package vault;

import static dev.coro.Coroutines.nextFrame;

public class Clerk {
  public static Safe.Key fetch() { nextFrame(); return Safe.key(); }

  public static Safe.Key[] fetchAll() { return new Safe.Key[] {fetch()}; }
}
