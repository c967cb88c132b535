public interface Actor {
  void act();

  static void twice(Actor actor) {
    actor.act();
    actor.act();
  }
}
