package dev.coro;

import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;

/**
 * Where waiting coroutines are. Each has a slot in start order; a step is a set of slots, and so is
 * served in start order whatever its members waited for. A sleeper is only in its clock's heap.
 */
final class Queues {
  static final byte NONE = -1;

  // The steps.
  static final byte UPDATE = 0;
  static final byte FIXED = 1;
  static final byte END = 2;
  static final byte LATER = 3;
  static final byte STAGES = 4;

  /** Those whose time-out has come. They are served after UPDATE, in which they may still win. */
  static final byte EXPIRED = 5;

  /** Those whose time-out has come while a child waits for the end of the frame. */
  static final byte EXPIRED_AT_END = 6;

  private static final byte WOKEN = 7;

  // What a coroutine suspends with: one more than a step, or that it has put itself in a queue.
  static final int NEXT_FRAME = UPDATE + 1;
  static final int NEXT_FIXED_STEP = FIXED + 1;
  static final int END_OF_FRAME = END + 1;
  static final int REGISTERED = 100;

  final Roster<Coroutine<?>> roster =
      new Roster<>() {
        @Override
        protected void moved(Coroutine<?> coroutine, int from, int to) {
          coroutine.slot = to;
          if (coroutine.step != NONE) {
            steps[coroutine.step].rename(from, to);
          }
          if (coroutine.timeline != NONE) {
            timelineOf(coroutine).rename(from, to);
          }
        }
      };

  final SlotSet woken;
  private final Step[] steps = new Step[WOKEN + 1];

  Queues() {
    for (int i = 0; i < steps.length; i++) {
      steps[i] = new Step();
    }
    woken = steps[WOKEN].due;
  }

  SlotSet due(byte step) {
    return steps[step].due;
  }

  void open(byte step) {
    steps[step].open();
  }

  /** Queues a coroutine that has suspended. */
  void add(Coroutine<?> coroutine, int request) {
    if (request != REGISTERED) {
      enqueue(coroutine, (byte) (request - 1));
    }
  }

  void enqueue(Coroutine<?> coroutine, byte step) {
    coroutine.step = step;
    steps[step].arrivals.add(coroutine.slot);
  }

  /** Lets a running coroutine sleep for a span of one of its timelines, and returns its request. */
  int sleep(Coroutine<?> coroutine, byte timeline, long span) {
    Timeline line = coroutine.home().clock.timeline(timeline);
    coroutine.timeline = timeline;
    line.add(coroutine.slot, line.now() + span);
    return REGISTERED;
  }

  /** As {@link #sleep}, in seconds. One with no time left goes on in the next frame. */
  int sleepSeconds(Coroutine<?> coroutine, byte timeline, double seconds) {
    long span = Nanos.of(seconds);
    span -= Nanos.tolerance(span);
    return span <= 0 ? NEXT_FRAME : sleep(coroutine, timeline, span);
  }

  /** Gives a coroutine that has registered for something a time-out as well. */
  void limit(Coroutine<?> coroutine, double seconds) {
    if (sleepSeconds(coroutine, Clock.SCALED, seconds) == NEXT_FRAME) {
      sleep(coroutine, Clock.FRAMES, 1);
    }
  }

  /** Queues a sleeper whose time has come. Its timeline has let go of it. */
  void ring(int slot) {
    Coroutine<?> coroutine = roster.get(slot);
    coroutine.timeline = NONE;
    coroutine.step = coroutine.ties != null && coroutine.ties.awaited != null ? EXPIRED : UPDATE;
    steps[coroutine.step].due.add(slot);
  }

  /**
   * Opens a round of time-outs, and returns whether there are any. One that encloses another is
   * kept for the next round, since the end of the inner one may let its child win.
   */
  boolean openExpiries(byte step) {
    open(step);
    if (step == EXPIRED) {
      deferExpiries();
    }
    SlotSet expired = due(step);
    for (int slot = expired.next(0); slot >= 0; slot = expired.next(slot + 1)) {
      Ties ties = roster.get(slot).ties;
      for (; ties != null && ties.parent != null; ties = ties.parent.ties) {
        if (ties.group != null && ties.parent.step == step) {
          leaveStep(ties.parent);
          enqueue(ties.parent, step);
          break; // it has a lower slot, so those around it have been dealt with
        }
      }
    }
    return !expired.isEmpty();
  }

  /** Gives the children of a time-out that wait for the end of the frame their chance to win. */
  private void deferExpiries() {
    SlotSet expired = due(EXPIRED);
    SlotSet atEnd = steps[END].arrivals;
    for (int slot = expired.isEmpty() ? -1 : atEnd.next(0);
        slot >= 0;
        slot = atEnd.next(slot + 1)) {
      Ties ties = roster.get(slot).ties;
      for (; ties != null && ties.parent != null; ties = ties.parent.ties) {
        if (ties.group != null && ties.parent.step == EXPIRED) {
          leaveStep(ties.parent);
          enqueue(ties.parent, EXPIRED_AT_END);
        }
      }
    }
  }

  /** Has a waiting coroutine resume as soon as no other is running. */
  void wake(Coroutine<?> coroutine) {
    remove(coroutine);
    coroutine.step = WOKEN;
    woken.add(coroutine.slot);
  }

  /** At a coroutine's turn: returns whether a pause keeps it from running in this frame. */
  boolean holdIfPaused(Coroutine<?> coroutine) {
    Clock clock = coroutine.home().clock;
    if (!clock.isHeld()) {
      return false;
    }
    if (coroutine.step == EXPIRED || coroutine.step == EXPIRED_AT_END) {
      // It expires again after the pause, when a child that was held too can still win.
      leaveStep(coroutine);
      sleep(coroutine, Clock.FRAMES, 1);
      return true;
    }
    // A wake-up that meets a pause is served in UPDATE. A wait for a step still wants that step.
    byte step = coroutine.step <= LATER ? coroutine.step : UPDATE;
    park(coroutine, step);
    if (!clock.stands) {
      unpark(clock);
    }
    return true;
  }

  /** Takes a coroutine out of the frame until its clock runs again. */
  void park(Coroutine<?> coroutine, byte step) {
    remove(coroutine);
    coroutine.step = step;
    coroutine.home().clock.parked.append(coroutine.ties().waiting);
  }

  void unpark(Clock clock) {
    for (Coroutine<?> parked = clock.parked.removeFirst();
        parked != null;
        parked = clock.parked.removeFirst()) {
      enqueue(parked, parked.step);
    }
  }

  /** Takes a coroutine out of every queue. */
  void remove(Coroutine<?> coroutine) {
    leaveStep(coroutine);
    if (coroutine.timeline != NONE) {
      timelineOf(coroutine).remove(coroutine.slot);
      coroutine.timeline = NONE;
    }
    if (coroutine.ties != null) {
      coroutine.ties.waiting.unlink();
      coroutine.ties.awaited = null;
    }
  }

  void leaveStep(Coroutine<?> coroutine) {
    if (coroutine.step != NONE) {
      steps[coroutine.step].remove(coroutine.slot);
      coroutine.step = NONE;
    }
  }

  static Timeline timelineOf(Coroutine<?> sleeper) {
    return sleeper.home().clock.timeline(sleeper.timeline);
  }
}
