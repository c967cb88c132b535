package dev.coro.internal.schedule;

/** A delivery that must not get lost if its receiver is stopped before it resumes. */
interface Returnable {
  void giveBack();
}
