class Turret {
  Turret() {
    dev.coro.Coroutines.nextFrame();
  }
}
