package game;

/** Its wait is certain to fail, so coroCheck passes only while it is excluded. */
public class Turret {
  public Turret() {
    dev.coro.Coroutines.nextFrame();
  }
}
