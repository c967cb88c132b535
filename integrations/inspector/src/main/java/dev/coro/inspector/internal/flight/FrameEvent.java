package dev.coro.inspector.internal.flight;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;

@Name("dev.coro.Frame")
@Label("Frame")
@Description("A frame of a scheduler, from its update to its end")
@Category("coro")
@StackTrace(false)
final class FrameEvent extends Event {
  @Label("Frame")
  long frame;

  @Label("Scheduler Time")
  @Description("Without what the program does between update and endFrame")
  @Timespan
  long schedulerTime;

  @Label("Live Coroutines")
  int coroutines;
}
