class Step {
  static void take() {
    dev.coro.Coroutines.nextFrame();
  }
}
