package dev.coro.inspector.internal.flight;

import dev.coro.inspector.internal.measure.FrameProfile;
import dev.coro.inspector.internal.measure.Meter;
import dev.coro.inspector.internal.measure.Run;
import dev.coro.internal.schedule.Runner;
import org.jspecify.annotations.Nullable;

/** Turns a scheduler's frames into events, while a recording wants them. */
public final class Emitter implements Meter.Listener {
  private final Runner runner;
  private final long slowNanos;
  private @Nullable FrameEvent open;

  public Emitter(Runner runner, long slowNanos) {
    this.runner = runner;
    this.slowNanos = slowNanos;
  }

  @Override
  public boolean begin() {
    open = new FrameEvent();
    open.begin();
    return new SlowResumeEvent().isEnabled();
  }

  @Override
  public void end(FrameProfile frame) {
    for (Run run : frame.runs()) {
      if (run.nanos() >= slowNanos) {
        emit(frame.frame(), run);
      }
    }
    if (open != null) {
      open.frame = frame.frame();
      open.schedulerTime = frame.nanos();
      open.coroutines = runner.queues.count();
      open.commit();
    }
  }

  private static void emit(long frame, Run run) {
    SlowResumeEvent event = new SlowResumeEvent();
    event.frame = frame;
    event.coroutine = run.name();
    event.coroutineId = run.id();
    event.scope = run.scope().name();
    StackTraceElement place = run.resumedAt();
    if (place != null) {
      event.method = place.getClassName() + "." + place.getMethodName();
      event.line = place.getLineNumber();
    }
    event.selfTime = run.nanos();
    event.allocated = run.bytes();
    event.commit();
  }
}
