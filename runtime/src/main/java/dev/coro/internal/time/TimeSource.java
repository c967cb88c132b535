package dev.coro.internal.time;

import dev.coro.internal.queue.DeadlineHeap;
import dev.coro.internal.queue.Positions;
import dev.coro.internal.queue.Roster;
import java.util.function.IntConsumer;

/**
 * One measure of a scheduler's time (capped, real, or frames), before any scale or pause. It knows
 * when each {@link Timeline} that runs along it next has a sleeper due, and visits no other.
 */
public final class TimeSource {
  private final DeadlineHeap alarms = new DeadlineHeap(new Positions());
  private final Roster<Timeline> armed =
      new Roster<>() {
        @Override
        protected void moved(Timeline timeline, int from, int to) {
          timeline.alarm = to;
          alarms.rename(from, to);
        }
      };

  /** The binary logarithm of a span that is no longer than a usual frame. */
  final int grain;

  private long now;

  /** What rounding to whole nanoseconds has left over, so that the clock does not drift. */
  private double residue;

  TimeSource(int grain) {
    this.grain = grain;
  }

  public long now() {
    return now;
  }

  double residue() {
    return residue;
  }

  /** Nobody may be asleep along it. */
  void restore(long time, double rest) {
    now = time;
    residue = rest;
  }

  void advance(double units) {
    double exact = Math.min(units + residue, (double) Nanos.LIMIT);
    long whole = Math.max(0, Math.round(exact));
    residue = exact - whole;
    now = Math.min(now + whole, Nanos.LIMIT);
  }

  /** Hands over the sleepers whose time has come. If that throws, the rest ring next time. */
  void ring(IntConsumer due) {
    while (alarms.earliest() <= now) {
      armed.get(alarms.first()).ring(due);
    }
  }

  /** Has a timeline looked at in the first later frame that reaches a point. */
  void arm(Timeline timeline, long point) {
    long later = Math.max(point, now + 1);
    if (timeline.alarm != Timeline.UNARMED) {
      alarms.remove(timeline.alarm);
      alarms.add(timeline.alarm, later);
    } else {
      armed.compact();
      armed.reserve();
      alarms.add(armed.end(), later);
      timeline.alarm = armed.add(timeline);
    }
  }

  void disarm(Timeline timeline) {
    if (timeline.alarm != Timeline.UNARMED) {
      alarms.remove(timeline.alarm);
      armed.remove(timeline.alarm);
      timeline.alarm = Timeline.UNARMED;
    }
  }
}
