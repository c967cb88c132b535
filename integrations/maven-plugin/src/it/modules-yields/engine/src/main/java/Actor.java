public interface Actor {
  @dev.coro.Yields
  void act();

  static void twice(Actor actor) {
    actor.act();
    actor.act();
  }
}
