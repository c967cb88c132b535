package dev.coro.inspector.internal.flight;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

@Name("dev.coro.SlowResume")
@Label("Slow Resume")
@Description("A coroutine or a callback has run for long, in the frame that has just ended")
@Category("coro")
@StackTrace(false)
final class SlowResumeEvent extends Event {
  @Label("Frame")
  long frame;

  @Label("Coroutine")
  @Description("Its name, or that of the callback")
  String coroutine = "";

  @Label("Coroutine Id")
  @Description("0 for a callback")
  long coroutineId;

  @Label("Scope")
  String scope = "";

  @Label("Method")
  @Description("The one that it was resumed in; none for a first step or a callback")
  @Nullable String method;

  @Label("Line")
  @Description("That of the wait that it went on from")
  int line;

  @Label("Self Time")
  @Timespan
  long selfTime;

  @Label("Allocated")
  @DataAmount
  long allocated;
}
