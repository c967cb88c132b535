package dev.coro;

import dev.coro.internal.queue.DeadlineHeap;
import dev.coro.internal.queue.Roster;

/**
 * One measure of a scheduler's time (capped, real, or frames), before any scale or pause. It knows
 * when each {@link Timeline} that runs along it next has a sleeper due, and visits no other.
 */
final class Axis {
  private final DeadlineHeap alarms = new DeadlineHeap(new DeadlineHeap.Positions());
  private final Roster<Timeline> armed =
      new Roster<>() {
        @Override
        protected void moved(Timeline timeline, int from, int to) {
          timeline.alarm = to;
          alarms.rename(from, to);
        }
      };

  private long now;

  /** What rounding to whole nanoseconds has left over, so that the clock does not drift. */
  private double residue;

  long now() {
    return now;
  }

  void advance(double units) {
    double exact = Math.min(units + residue, (double) Nanos.LIMIT);
    long whole = Math.max(0, Math.round(exact));
    residue = exact - whole;
    now = Math.min(now + whole, Nanos.LIMIT);
  }

  /** Queues the sleepers whose time has come. */
  void ring(Queues queues) {
    while (alarms.earliest() <= now) {
      int alarm = alarms.removeEarliest();
      Timeline timeline = armed.get(alarm);
      armed.remove(alarm);
      timeline.alarm = Timeline.UNARMED;
      timeline.ring(queues);
    }
  }

  /** Has a timeline looked at in the first later frame that reaches a point. */
  void arm(Timeline timeline, long point) {
    disarm(timeline);
    armed.compact();
    timeline.alarm = armed.add(timeline);
    alarms.add(timeline.alarm, Math.max(point, now + 1));
  }

  void disarm(Timeline timeline) {
    if (timeline.alarm != Timeline.UNARMED) {
      alarms.remove(timeline.alarm);
      armed.remove(timeline.alarm);
      timeline.alarm = Timeline.UNARMED;
    }
  }
}
