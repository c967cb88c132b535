package dev.coro;

/** A delivery that must not get lost if its receiver is stopped before it resumes. */
interface Parcel {
  void returnToSender(Runner runner);
}
