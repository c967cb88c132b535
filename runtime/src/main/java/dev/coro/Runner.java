package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.queue.Roster;
import dev.coro.internal.queue.SlotSet;
import org.jspecify.annotations.Nullable;

/** Starts, resumes and ends the coroutines of one scheduler, and holds the scheduler's parts. */
final class Runner extends Carrier {
  /** The {@link #cursor} outside any coroutine. */
  static final int NOBODY = -1;

  final Gate gate = new Gate(this);
  final Callbacks callbacks = new Callbacks(this);
  final Clocks clocks = new Clocks();
  final Queues queues = new Queues();
  final Roster<Coroutine<?>> roster = queues.roster;
  final Inbox inbox = new Inbox(this);
  final Behaviours behaviours = new Behaviours(this);
  final Stopper stopper = new Stopper(this);
  final ScopeNode root = new ScopeNode(this, null, 1, new Clock(this, null));

  /** The slot of the running coroutine. */
  int cursor = NOBODY;

  /** While this is above 0, a coroutine is running or ending, so woken ones have to wait. */
  int busy;

  long lastScopeId = 1;
  private long lastId;

  /** Counts the waiting coroutines that have been stopped, one of which may have been fetched. */
  private int unwound;

  /** Returns the runner that a wait's twin was called by, or explains why there is none. */
  static Runner of(@Nullable Carrier carrier) {
    if (carrier instanceof Runner runner) {
      return runner;
    }
    throw CannotYieldException.diagnose(Diagnosis.Needs.COROUTINE);
  }

  /** Returns the runner that this thread is in. */
  static Runner current(String method) {
    Runner runner = Gate.current();
    if (runner == null) {
      throw new IllegalStateException(
          method
              + "() works only in code that a scheduler calls. Elsewhere, ask the Scheduler or Scope itself.");
    }
    return runner;
  }

  @Override
  protected Coroutine<?> running() {
    return roster.get(cursor);
  }

  Coroutine<?> requireRunning(String method) {
    if (cursor == NOBODY) {
      throw new IllegalStateException(
          method + "() works only inside a coroutine. Start one with scope().start(...).");
    }
    return running();
  }

  ScopeNode currentScope() {
    return cursor == NOBODY ? callbacks.scope() : running().home();
  }

  /** Returns whether a wait has to suspend, to be unwound, even with nothing to wait for. */
  boolean isStopping() {
    return running().stopping;
  }

  /** Makes a coroutine that has not run yet. The caller has entered the gate. */
  <T extends @Nullable Object> Coroutine<T> create(ScopeNode scope, String name) {
    scope.checkOpen();
    if (busy == 0) {
      roster.compact();
    }
    Coroutine<T> coroutine = new Coroutine<>(++lastId, (int) clocks.frame(), scope, name);
    coroutine.slot = roster.add(coroutine);
    scope.admit(coroutine);
    return coroutine;
  }

  /** Runs a coroutine up to its first wait. The body comes from {@link Bodies}. */
  void launch(Coroutine<?> coroutine, Object body) {
    int outer = cursor;
    cursor = coroutine.slot;
    busy++;
    try {
      coroutine.status = Coroutine.RUNNING;
      begin(coroutine, body);
      settle(coroutine);
    } finally {
      busy--;
      cursor = outer;
    }
  }

  @Override
  protected @Nullable Object enter(Object body) throws Throwable {
    return Bodies.enter(body, this);
  }

  /** Resumes, in start order, those that were due when the step was opened. */
  void serve(byte step) {
    SlotSet due = queues.due(step);
    if (due.isEmpty()) {
      return;
    }
    busy++;
    try {
      int slot = due.next(0);
      while (slot >= 0) {
        if (step == Queues.UPDATE) {
          slot = serveRun(due, slot);
        } else if (!clocks.mayHold || !queues.holdIfPaused(roster.get(slot))) {
          resumeQueued(roster.get(slot));
        }
        resumeWoken();
        slot = due.next(slot + 1);
      }
    } finally {
      busy--;
      cursor = NOBODY;
    }
  }

  /**
   * The hot path: resumes one after the other for as long as each just asks for the next frame, and
   * so stays in the queue. Returns the last slot that it has served.
   *
   * <p>Each resume is an indirect call that the processor often mispredicts. The next frame is
   * fetched before that call, so that no chain of loads has to be waited for after it.
   */
  private int serveRun(SlotSet due, int first) {
    int slot = first;
    Coroutine<?> coroutine = roster.get(slot);
    Frame frame = top(coroutine);
    while (true) {
      int nextSlot = due.next(slot + 1);
      Coroutine<?> next = nextSlot < 0 ? coroutine : roster.get(nextSlot);
      Frame nextFrame = top(next);
      if (clocks.mayHold && queues.holdIfPaused(coroutine)) {
        return slot;
      }
      int unwoundBefore = unwound;
      cursor = slot;
      coroutine.status = Coroutine.RUNNING;
      resume(coroutine, frame);
      if (request == Queues.NEXT_FRAME && !coroutine.stopping) {
        request = 0;
        coroutine.status = Coroutine.WAITING;
      } else {
        queues.leaveStep(coroutine);
        settle(coroutine);
      }
      if (nextSlot < 0 || unwound != unwoundBefore || !queues.woken.isEmpty()) {
        return slot;
      }
      slot = nextSlot;
      coroutine = next;
      frame = nextFrame;
    }
  }

  private void resumeQueued(Coroutine<?> coroutine) {
    queues.remove(coroutine);
    Object body = coroutine.value;
    if (body != null) {
      coroutine.value = null;
      launch(coroutine, body);
    } else {
      cursor = coroutine.slot;
      coroutine.status = Coroutine.RUNNING;
      resume(coroutine);
      settle(coroutine);
    }
  }

  void resumeWokenIfFree() {
    if (busy == 0 && !queues.woken.isEmpty()) {
      busy++;
      try {
        resumeWoken();
      } finally {
        busy--;
        cursor = NOBODY;
      }
    }
  }

  private void resumeWoken() {
    for (int slot = queues.woken.next(0); slot >= 0; slot = queues.woken.next(0)) {
      Coroutine<?> coroutine = roster.get(slot);
      if (coroutine.home().clock.stands) {
        queues.park(coroutine, Queues.UPDATE);
      } else {
        resumeQueued(coroutine);
      }
    }
  }

  /** Unwinds a waiting coroutine that is marked as stopping, and ends it. */
  void unwind(Coroutine<?> coroutine) {
    unwound++;
    if (coroutine.value != null) {
      finish(coroutine, null, null); // it has not run yet
      return;
    }
    int outer = cursor;
    cursor = coroutine.slot;
    try {
      coroutine.status = Coroutine.RUNNING;
      request = Queues.REGISTERED;
      settle(coroutine);
    } finally {
      cursor = outer;
    }
  }

  /** Queues or ends the coroutine that has just run, unless its wait has to throw first. */
  private void settle(Coroutine<?> coroutine) {
    if ((coroutine.stopping || request == TOO_DEEP) && !throwAtWait(coroutine)) {
      drop(coroutine);
    } else if (request != 0) {
      coroutine.status = Coroutine.WAITING;
      queues.add(coroutine, takeRequest());
    } else if (hasFailed()) {
      Throwable thrown = takeFailure();
      queues.remove(coroutine); // in case it broke while it was suspending
      coroutine.stopping |= thrown instanceof CoroutineStopped;
      finish(coroutine, takeObject(), CoroutineStopped.failureIn(thrown));
    } else {
      finish(coroutine, takeObject(), null);
    }
  }

  /** Throws at each wait until the coroutine ends or may wait. Returns false if it never will. */
  private boolean throwAtWait(Coroutine<?> coroutine) {
    int stops = 0;
    while (request == TOO_DEEP || (request != 0 && coroutine.stopping)) {
      request = 0;
      cancelWait(coroutine);
      if (!coroutine.stopping) {
        resumeOverflowing(coroutine);
      } else if (stops++ < MAX_SWALLOWED) {
        coroutine.unwinding = true;
        stopper.stopChildren(coroutine);
        resumeThrowing(coroutine, new CoroutineStopped());
      } else {
        return false;
      }
    }
    return true;
  }

  private void drop(Coroutine<?> coroutine) {
    Exception report =
        new IllegalStateException(
            "coroutine \""
                + coroutine.name()
                + "\" swallowed CoroutineStopped "
                + MAX_SWALLOWED
                + " times and was dropped. Throw it again where you catch it, or catch Exception and not Throwable.");
    report.setStackTrace(Traces.places(coroutine, MAX_SWALLOWED));
    abandon(coroutine);
    finish(coroutine, null, null);
    callbacks.report(coroutine, report);
  }

  /** Takes a coroutine out of whatever it waits for, and gives back what it was woken with. */
  void cancelWait(Coroutine<?> coroutine) {
    queues.remove(coroutine);
    if (coroutine.ties != null && takeDelivery(coroutine) instanceof Parcel parcel) {
      parcel.returnToSender(this);
    }
  }

  static @Nullable Object takeDelivery(Coroutine<?> coroutine) {
    Object delivery = coroutine.ties().delivery;
    coroutine.ties().delivery = null;
    return delivery;
  }

  private void finish(Coroutine<?> coroutine, @Nullable Object result, @Nullable Throwable thrown) {
    Failure failure = thrown == null ? null : new Failure(coroutine, thrown);
    ScopeNode scope = coroutine.home();
    coroutine.status =
        failure != null
            ? Coroutine.FAILED
            : coroutine.stopping ? Coroutine.STOPPED : Coroutine.COMPLETED;
    coroutine.value = failure != null ? failure : coroutine.stopping ? null : result;
    roster.remove(coroutine.slot);
    scope.dismiss(coroutine);
    cursor = NOBODY;
    if (coroutine.ties != null) {
      Endings.announce(this, scope, coroutine, failure);
    }
    if (failure != null) {
      failure.reportUnlessClaimed(this);
    }
  }
}
