package dev.coro.inspector;

import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.nextFrame;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** What the tests' games run. */
final class Scripts {
  static final String MARKUP = "<img src=x onerror=\"document.title='run'\"> \\ é</script>";

  final AtomicInteger steps = new AtomicInteger();
  final AtomicInteger ends = new AtomicInteger();
  final Semaphore gate = new Semaphore(0);
  volatile String cleanedUp = "";

  void guard(String post) {
    try {
      fork(this::count).named("lookout");
      patrol(3);
    } finally {
      cleanedUp = post;
    }
  }

  private void patrol(int laps) {
    for (int lap = 0; lap < laps; lap++) {
      waitSeconds(100_000);
    }
  }

  void count() {
    while (true) {
      nextFrame();
      steps.incrementAndGet();
    }
  }

  void countEnds() {
    while (true) {
      nextFrame();
      waitEndOfFrame();
      ends.incrementAndGet();
    }
  }

  void sleep() {
    waitSeconds(100_000);
  }

  void fail() {
    nextFrame();
    throw new IllegalStateException(MARKUP);
  }

  void failOtherwise() {
    nextFrame();
    throw new ArithmeticException("only once");
  }

  void descend(int depth) {
    if (depth == 1) {
      sleep();
    } else {
      descend(depth - 1);
    }
  }

  /** Runs for long once, after the gate has been opened. */
  void hitch(int millis) {
    waitUntil(gate::tryAcquire);
    burn(millis);
    sleep();
  }

  static void burn(int millis) {
    long end = System.nanoTime() + millis * 1_000_000L;
    while (System.nanoTime() - end < 0) {
      Thread.onSpinWait();
    }
  }

  void ambush() {
    hang();
  }

  void hang() {
    nextFrame();
    gate.acquireUninterruptibly();
  }
}
