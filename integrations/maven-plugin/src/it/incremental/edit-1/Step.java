class Step {
  static void take() {}
}
