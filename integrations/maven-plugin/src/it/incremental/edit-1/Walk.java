class Walk {
  static void go() {
    Step.take();
    Step.take();
  }
}
