package dev.coro.internal.save.stage;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.FixedSteps;
import dev.coro.internal.time.FrameTime;
import dev.coro.internal.time.Timeline;
import java.util.List;

/** Writes and reads the time of a scheduler and of a scope. */
final class Clocks {
  private Clocks() {}

  static void write(FrameTime.Image time, Output out) {
    out.writeLong(time.frame());
    out.writeBoolean(time.frameIsOpen());
    out.writeLong(time.scaled());
    out.writeDouble(time.scaledRest());
    out.writeLong(time.real());
    out.writeDouble(time.realRest());
    out.writeDouble(time.delta());
    out.writeDouble(time.maxDelta());
    out.writeDouble(time.fixed().length());
    out.writeInt(time.fixed().maxPerFrame());
    out.writeLong(time.fixed().backlog());
  }

  static FrameTime.Image readTime(Input in) {
    try {
      return new FrameTime.Image(
          in.readLong(),
          in.readBoolean(),
          in.readLong(),
          in.readDouble(),
          in.readLong(),
          in.readDouble(),
          in.readDouble(),
          in.readDouble(),
          new FixedSteps.Image(in.readDouble(), in.readInt(), in.readLong()));
    } catch (IllegalArgumentException e) {
      throw Refusal.corrupt("the scheduler's time is out of range");
    }
  }

  static void write(Clock.Image clock, Output out) {
    for (Timeline.Image timeline : List.of(clock.scaled(), clock.real(), clock.frames())) {
      out.writeLong(timeline.base());
      out.writeLong(timeline.passed());
      out.writeDouble(timeline.rate());
    }
  }

  static Clock.Image readClock(Input in) {
    try {
      return new Clock.Image(readTimeline(in), readTimeline(in), readTimeline(in));
    } catch (IllegalArgumentException e) {
      throw Refusal.corrupt("a scope's time is out of range");
    }
  }

  private static Timeline.Image readTimeline(Input in) {
    return new Timeline.Image(in.readLong(), in.readLong(), in.readDouble());
  }
}
