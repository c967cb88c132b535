class Step {
  static void take() {
    Thread.yield();
  }
}
