package dev.coro.inspector.internal.probe;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.Tasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells other threads when a scheduler's frames have ceased, and where. */
final class Pulse {
  private static final int MAX_STACK = 200;
  private static final long STALL_NANOS = 1_500_000_000;

  private final Runner runner;
  private volatile long since = System.nanoTime();
  private volatile boolean inFrame;

  Pulse(Runner runner) {
    this.runner = runner;
  }

  void enter() {
    since = System.nanoTime();
    inFrame = true;
  }

  void leave() {
    since = System.nanoTime();
    inFrame = false;
  }

  boolean isStalled() {
    return System.nanoTime() - since > STALL_NANOS;
  }

  @Nullable Stall stall() {
    if (!isStalled()) {
      return null;
    }
    double seconds = (System.nanoTime() - since) / 1e9;
    Thread thread = runner.owner.get();
    if (thread == null || !thread.isAlive()) {
      return new Stall(false, seconds, null, List.of(), null);
    }
    List<String> stack =
        Arrays.stream(thread.getStackTrace()).limit(MAX_STACK).map(Object::toString).toList();
    return new Stall(inFrame, seconds, thread.getName(), stack, culprit());
  }

  /** Reads the state of another thread, which has not moved for long, but may at any moment. */
  private Stall.@Nullable Culprit culprit() {
    try {
      if (!runner.isInTask()) {
        return null;
      }
      Task task = runner.running();
      Frame resumed = Traces.innermost(task); // which is on the thread's stack
      List<String> callers = new ArrayList<>();
      Frame caller = resumed == null ? null : Traces.ownCaller(resumed);
      for (; caller != null && callers.size() < MAX_STACK; caller = Traces.ownCaller(caller)) {
        callers.add(caller.layout().place(caller.pc).toString());
      }
      return new Stall.Culprit(Tasks.id(task), Tasks.name(task), callers);
    } catch (RuntimeException movedOn) {
      return null;
    }
  }
}
