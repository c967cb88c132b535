package dev.coro.inspector.internal.web;

/** A request that is not carried out. The message is the answer, and says why. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  final int status;

  Refusal(int status, String message) {
    super(message);
    this.status = status;
  }
}
