class Tool {
  void pause() {
    dev.coro.Coroutines.nextFrame();
  }
}
