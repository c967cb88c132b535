package dev.coro.internal.schedule;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.ClassLifetimes;
import dev.coro.internal.frame.CodeChanges;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.frame.Strand;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;
import dev.coro.internal.time.Clock;
import dev.coro.internal.time.FrameTime;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tasks of one scheduler, and acts on what they suspend with. A wait's twin is handed this
 * as its carrier, and reaches the scheduler's other parts through it.
 */
public final class Runner extends Carrier {
  /** The {@link #cursor} outside any task. */
  static final int NOBODY = -1;

  static {
    StackRoom.preload(
        Failures.class, Traces.class, ClassLifetimes.class, Returnable.class, DeepForks.class);
  }

  public final OwnerThread owner = new OwnerThread();
  public final Entry entry = new Entry(this, owner);
  public final Callbacks callbacks = new Callbacks(this);
  public final FrameTime time = new FrameTime();
  public final RunQueues queues = new RunQueues();
  public final Pauses pauses = new Pauses(queues);
  public final Timeouts timeouts = new Timeouts(this, queues);
  public final Starts starts = new Starts(this);
  public final Termination termination = new Termination(this, queues);
  public final Inbox inbox = new Inbox(this);
  public final ScopeNode root = new ScopeNode(this, null, 1, new Clock(time, null));
  public final Timings timings = new Timings(this);
  final Skips skips = new Skips(this);
  final ChildNames childNames = new ChildNames();
  final Paces paces = new Paces(this);
  final Api api;

  /** Changed only between runs. */
  public @Nullable Profiler profiler;

  /** The slot of the running task. */
  int cursor = NOBODY;

  /** While this is above 0, a task is running or ending, so woken ones have to wait. */
  int busy;

  long lastScopeId = 1;

  /** The {@link CodeChanges#count} that its tasks' saved calls are up to date with. */
  int codeChanges;

  private final Roster<Task> roster = queues.roster;

  private final SteadyCalls steady = queues.steady;
  private final SlotSet woken = queues.woken;

  public Runner(Api api) {
    this.api = api;
  }

  @Override
  public Task running() {
    return roster.get(cursor);
  }

  public boolean isInTask() {
    return cursor != NOBODY;
  }

  public ScopeNode currentScope() {
    return cursor == NOBODY ? callbacks.scope() : running().home();
  }

  /** Returns whether a wait has to suspend, to be unwound, even with nothing to wait for. */
  public boolean isStopping() {
    return running().is(Task.STOPPING);
  }

  public boolean isUnwinding() {
    return running().is(Task.UNWINDING);
  }

  /** Returns what the running task was woken with, or null if its time-out came first. */
  public @Nullable Object takeDelivery() {
    return running().relations().takeDelivery();
  }

  /** Carries the tasks into the code that hot swaps have brought since the last call. */
  public void followCodeChanges() {
    int count = CodeChanges.count();
    if (count != codeChanges) {
      steady.forgetAll();
      CodeChanges.carry(roster.toList());
      codeChanges = count;
    }
  }

  /** Advances the clocks, and queues the sleepers that are due. */
  public void beginFrame(double deltaTime) {
    queues.compact();
    paces.apply();
    pauses.beginFrame();
    time.advance(deltaTime, root.clock, queues.ringer);
  }

  /** Stands in for a frame that an observer keeps from beginning. No time passes. */
  public void standStill() {
    paces.apply();
    inbox.runInput();
  }

  /** Pauses and scales the whole scheduler on top of what the program has set. */
  public void overridePace(boolean hold, double factor) {
    paces.override(hold, factor);
  }

  /** Runs a task up to its first wait. */
  void launch(Task task, FunctionObject body) {
    int outer = cursor;
    busy++;
    try {
      takeFirstStep(task, body);
      if (takesNextFrame(task)) {
        queues.enqueueForUpdate(task);
        task.status = Task.WAITING;
      } else {
        settle(task);
      }
    } finally {
      busy--;
      cursor = outer;
    }
  }

  /** Resumes, in start order, those that were due when the step was opened. */
  public void serve(byte step) {
    timings.forgetReading();
    busy++;
    try {
      int from = 0;
      List<Skip> deferred = step == Steps.UPDATE ? skips.takeDeferred() : List.of();
      for (int i = 0; i < deferred.size(); i++) {
        from = serveUpTo(deferred.get(i), from);
      }
      serve(step, from, Integer.MAX_VALUE);
    } finally {
      busy--;
      cursor = NOBODY;
      steady.running = NOBODY;
    }
  }

  /** Serves UPDATE until it is a deferred skip's turn, and that. Returns the next slot. */
  private int serveUpTo(Skip skip, int from) {
    if (!skip.root.isLive()) {
      return from;
    }
    int turn = skip.root.slot;
    serve(Steps.UPDATE, from, turn);
    if (skip.root.isLive()) {
      skips.resume(skip);
      resumeWoken();
    }
    return turn;
  }

  private void serve(byte step, int from, int end) {
    SlotSet due = queues.of(step).due;
    for (int slot = due.next(from); slot >= 0 && slot < end; slot = due.next(slot + 1)) {
      if (step == Steps.UPDATE) {
        slot = profiler == null ? serveRun(due, slot, end) : serveRun(due, slot, end, profiler);
      } else if (!pauses.mayHold || !pauses.hold(roster.get(slot))) {
        resumeQueued(roster.get(slot));
      }
      resumeWoken();
    }
  }

  /**
   * The hot path: resumes one after the other for as long as nothing interrupts. One that just asks
   * for the next frame stays in the queue. Returns the last slot that it has served.
   */
  private int serveRun(SlotSet due, int first, int end) {
    SteadyCalls steady = this.steady;
    @Nullable Frame[] calls = steady.bySlot;
    int interruptions = steady.interruptions;
    boolean mayHold = pauses.mayHold;
    steady.end = mayHold ? 0 : Math.min(end, calls.length);
    int from = first;
    long bits = due.bitsFrom(first, end);
    int slot = first;
    Task task = calls[slot] == null ? roster.get(slot) : null; // a steady call needs none
    Frame frame = task == null ? Objects.requireNonNull(calls[slot]) : top(task);
    while (!mayHold || !pauses.hold(roster.get(slot))) {
      bits &= bits - 1;
      if (bits == 0) {
        from = due.next((slot | 63) + 1);
        bits = (from < 0 || from >= end) ? 0 : due.bitsFrom(from, end);
      }
      int next = bits == 0 ? slot : from + Long.numberOfTrailingZeros(bits);
      Frame nextFrame = calls[next];
      Task nextTask = null;
      if (nextFrame == null) {
        nextTask = roster.get(next);
        nextFrame = top(nextTask);
      }
      steady.fetched = nextFrame.pc;
      cursor = slot;
      steady.running = slot;
      boolean repeated;
      if (task == null && frame instanceof EachFrameCall call) {
        repeated = repeatsEachFrame(call, slot);
        if (steady.running != slot) {
          return endStreak(repeated, interruptions);
        }
      } else {
        repeated = repeats(frame, Requests.NEXT_FRAME);
      }
      if (!repeated || task != null || steady.interruptions != interruptions) {
        endTurn(task == null ? roster.get(slot) : task, frame, repeated);
        if (steady.interruptions != interruptions) {
          break;
        }
      }
      if (bits == 0) {
        break;
      }
      slot = next;
      task = nextTask;
      frame = nextFrame;
    }
    steady.running = NOBODY;
    return slot;
  }

  private boolean repeatsEachFrame(EachFrameCall call, int slot) {
    try {
      if (call.goesOn(this, slot)) {
        return true;
      }
    } catch (Throwable failure) {
      caughtFrom(steady.running == slot ? call : top(roster.get(steady.running)), failure);
    }
    return takeIfSame(Requests.NEXT_FRAME);
  }

  /** Returns the steady call in the next slot, if {@link EachFrameCall#goesOn} may serve that. */
  public @Nullable Frame callAfter(int slot) {
    return slot + 1 < steady.end ? steady.bySlot[slot + 1] : null;
  }

  /** Makes the task in a slot the running one, for {@link EachFrameCall#goesOn}. */
  public void takeTurn(int slot) {
    cursor = slot;
    steady.running = slot;
  }

  /** Ends the turn of the last of several calls that have run in one go, and returns its slot. */
  private int endStreak(boolean repeated, int interruptions) {
    int slot = steady.running;
    if (!repeated || steady.interruptions != interruptions) {
      Task task = roster.get(slot);
      endTurn(task, top(task), repeated);
    }
    steady.running = NOBODY;
    return slot;
  }

  private void endTurn(Task task, Frame resumed, boolean repeated) {
    if (repeated) {
      request = Requests.NEXT_FRAME;
    } else {
      complete(task, resumed);
    }
    conclude(task, resumed);
  }

  /** The same for a profiler, which has to be told each task. */
  private int serveRun(SlotSet due, int first, int end, Profiler watching) {
    int interruptions = steady.interruptions;
    int slot = first;
    Task task = roster.get(slot);
    while (!pauses.mayHold || !pauses.hold(task)) {
      int next = due.next(slot + 1);
      Task nextTask = (next < 0 || next >= end) ? task : roster.get(next);
      steady.fetched = top(nextTask).pc;
      Frame from = Traces.ownCallOrSame(top(task));
      int pc = from.pc;
      cursor = slot;
      steady.running = slot;
      watching.enter(task);
      try {
        resume(task);
      } finally {
        watching.leave(task, from, pc);
      }
      conclude(task, null);
      if (nextTask == task || steady.interruptions != interruptions) {
        break;
      }
      slot = next;
      task = nextTask;
    }
    return slot;
  }

  /**
   * Ends the turn of a task on the hot path.
   *
   * @param resumed becomes its steady call if that is still the innermost
   */
  private void conclude(Task task, @Nullable Frame resumed) {
    steady.running = NOBODY;
    if (takesNextFrame(task)) {
      steady.note(task.slot, top(task) == resumed ? resumed : null);
    } else {
      steady.note(task.slot, null);
      task.status = Task.RUNNING;
      queues.leaveAtTurn(task);
      if (request == 0) {
        finish(task);
      } else {
        settle(task);
      }
    }
  }

  /** Takes the request of a task that has run, if that is just for the next frame. */
  private boolean takesNextFrame(Task task) {
    if (request == Requests.NEXT_FRAME && !task.is(Task.STOPPING | Task.TIMED | Task.PACED)) {
      request = 0;
      return true;
    }
    return false;
  }

  void resumeQueued(Task task) {
    queues.remove(task);
    if (task.isUnstarted()) {
      takeFirstStep(task, task.takeBody());
    } else {
      goOn(task, null);
    }
    settle(task);
  }

  void resumeWokenIfFree() {
    if (busy == 0 && (!woken.isEmpty() || skips.hasReady())) {
      busy++;
      try {
        resumeWoken();
      } finally {
        busy--;
        cursor = NOBODY;
      }
    }
  }

  void resumeWoken() {
    while (true) {
      int slot = woken.next(0);
      if (skips.goesBefore(slot)) {
        skips.advanceFirst();
      } else if (slot < 0) {
        return;
      } else if (!pauses.holdWoken(roster.get(slot))) {
        resumeQueued(roster.get(slot));
      }
    }
  }

  void takeFirstStep(Task task, FunctionObject body) {
    cursor = task.slot;
    task.status = Task.RUNNING;
    Profiler watching = profiler;
    if (watching == null) {
      begin(task, body);
      return;
    }
    watching.enter(task);
    try {
      begin(task, body);
    } finally {
      watching.leave(task, null, 0);
    }
  }

  /** Resumes a task that is in no queue. With a failure, its wait throws that. */
  void goOn(Task task, @Nullable Throwable failure) {
    cursor = task.slot;
    task.status = Task.RUNNING;
    Profiler watching = profiler;
    if (watching != null) {
      goOnWatched(task, failure, watching);
    } else if (failure == null) {
      resume(task);
    } else {
      resumeThrowing(task, failure);
    }
  }

  private void goOnWatched(Task task, @Nullable Throwable failure, Profiler watching) {
    Frame from = Traces.ownCallOrSame(top(task));
    int pc = from.pc;
    watching.enter(task);
    try {
      if (failure == null) {
        resume(task);
      } else {
        resumeThrowing(task, failure);
      }
    } finally {
      watching.leave(task, from, pc);
    }
  }

  /** Unwinds a waiting task that is marked as stopping, and ends it. */
  void unwind(Task task) {
    if (task.isUnstarted()) {
      termination.finish(task, null, null);
      return;
    }
    int outer = cursor;
    try {
      cursor = task.slot;
      task.status = Task.RUNNING;
      throwStop(task);
    } finally {
      cursor = outer;
    }
  }

  /** Queues or ends the task that has just run. */
  private void settle(Task task) {
    if (!settleUnlessForking(task)) {
      DeepForks.run(this, task);
    }
  }

  /** Returns false if the task has asked for {@link Requests#FORK}, and so is not done yet. */
  boolean settleUnlessForking(Task task) {
    for (int wanted = takeRequest(); wanted != 0; wanted = takeRequest()) {
      if (task.is(Task.STOPPING)) {
        throwStop(task);
        return true;
      } else if (wanted == Requests.FORK) {
        return false;
      } else if (wanted == Requests.AT_ONCE) {
        goOn(task, null);
        continue;
      }
      try {
        if (wanted == TOO_DEEP) {
          throw overflowOf(task);
        }
        queues.add(task, wanted);
        task.status = Task.WAITING;
        Timing timing = task.timing();
        if (timing != null) {
          timing.hasMoment &= timing.keepsMoment;
          timing.keepsMoment = false;
          skips.suspended(task, timing);
        }
        return true;
      } catch (VirtualMachineError error) {
        task.status = Task.RUNNING;
        termination.cancelWait(task);
        resumeThrowing(task, error); // with no profiler, for which there may be no room
      }
    }
    finish(task);
    return true;
  }

  private void throwStop(Task task) {
    Profiler watching = profiler;
    RuntimeException dropped =
        watching == null ? unwindStrand(task) : unwindWatched(task, watching);
    finish(task);
    if (dropped != null) {
      callbacks.report(task, dropped);
    }
  }

  private @Nullable RuntimeException unwindWatched(Task task, Profiler watching) {
    Frame from = Traces.ownCallOrSame(top(task));
    int pc = from.pc;
    watching.enter(task);
    try {
      return unwindStrand(task);
    } finally {
      watching.leave(task, from, pc);
    }
  }

  @Override
  protected Error beforeStop(Strand strand) {
    Task task = (Task) strand;
    termination.cancelWait(task);
    task.flags |= Task.UNWINDING;
    termination.stopChildren(task);
    return api.newStop();
  }

  @Override
  protected String describe(Strand strand) {
    return "coroutine \"" + ((Task) strand).name + "\"";
  }

  private void finish(Task task) {
    Throwable thrown = takeFailure();
    Object result = takeObject();
    if (thrown != null) {
      termination.cancelWait(task); // in case it broke while it was suspending
      if (api.isStop(thrown)) {
        task.flags |= Task.STOPPING;
      }
      thrown = api.failureIn(thrown);
    }
    termination.finish(task, result, thrown);
  }
}
