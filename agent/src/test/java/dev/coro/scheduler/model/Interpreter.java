package dev.coro.scheduler.model;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Coroutines;
import dev.coro.Mailbox;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Invariants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Runs a random program on a real scheduler, logs as the {@link Model} does, and checks the
 * scheduler's invariants after each instruction. All of it can be saved.
 */
final class Interpreter {
  final Scheduler scheduler = new Scheduler();
  final List<String> log = new ArrayList<>();
  final List<Signal<Integer>> signals = List.of(new Signal<>(), new Signal<>());
  final List<Mailbox<Integer>> mailboxes = List.of(new Mailbox<>(), new Mailbox<>());
  final boolean[] gates = new boolean[Op.CHANNELS];
  final List<Consumer<Integer>> registered = new ArrayList<>();
  final List<Coroutine<?>> numbered = new ArrayList<>();

  private final List<Scope> scopes = new ArrayList<>(List.of(scheduler));
  private final Map<Scope, Actor> actors = new HashMap<>();
  private final List<Scope.Pause> pauses = new ArrayList<>();
  private int values;

  Interpreter() {
    scheduler.setFixedDeltaTime(1);
    scheduler.setMaxFixedSteps(Integer.MAX_VALUE);
    handleErrors();
  }

  /** An error handler is not saved. */
  void handleErrors() {
    scheduler.setErrorHandler(
        (coroutine, failure) -> {
          if (!(failure instanceof Script.Failure)) {
            throw new AssertionError(failure);
          }
          log.add("handler " + failure.getMessage());
        });
  }

  List<String> run(List<Op> program) {
    program.forEach(this::perform);
    scheduler.close();
    checkInvariants();
    return log;
  }

  void checkInvariants() {
    Invariants.check(Views.runnerOf(scheduler));
  }

  void perform(Op op) {
    log.add(op.kind().name());
    Scope scope = op.pick(scopes);
    switch (op.kind()) {
      case TICK -> scheduler.tick(1);
      case CHURN -> churn();
      case START -> unlessRefused(() -> scope.start(() -> Script.run(this, op.first())));
      case START_LATER ->
          unlessRefused(() -> numbered.add(scope.startLater(() -> Script.run(this, op.first()))));
      case STOP -> on(op.pick(numbered), Coroutine::stop);
      case SKIP -> on(op.pick(numbered), Coroutine::skip);
      case STOP_ALL -> scope.stopAll();
      case NEW_SCOPE -> on(scope.isClosed() ? null : scope, open -> scopes.add(open.newScope()));
      case ADD -> on(scope.isClosed() ? null : scope, open -> open.add(new Actor(op)));
      case CLOSE -> on(scope == scheduler ? null : scope, Scope::close);
      case ENABLE -> on(actors.get(scope), actor -> actor.setEnabled(op.amount() > 0));
      case ACTIVATE -> on(actors.get(scope), actor -> actor.setActive(op.amount() > 0));
      case EMIT -> signals.get(op.channel()).emit(values++);
      case SEND -> mailboxes.get(op.channel()).send(values++);
      case GATE -> gates[op.channel()] = op.amount() > 0;
      case CALL_BACK -> {
        int value = values++;
        on(op.pick(registered), callback -> callback.accept(value));
      }
      case SET_PAUSED -> scope.setPaused(op.amount() == 0);
      case PAUSE -> pauses.add(scope.pause());
      case END_PAUSE -> on(pauses.isEmpty() ? null : pauses.remove(0), Scope.Pause::close);
      case SCALE -> scope.setTimeScale(op.amount());
      default -> throw new AssertionError(op);
    }
    checkInvariants();
  }

  private static <T> void on(T target, Consumer<T> action) {
    if (target != null) {
      action.accept(target);
    }
  }

  void unlessRefused(Runnable start) {
    try {
      start.run();
    } catch (IllegalStateException e) {
      log.add("refused");
    }
  }

  /** Leaves enough gaps among the live coroutines for their slots to be renumbered. */
  private void churn() {
    Scope passing = scheduler.newScope();
    for (int i = 0; i < 200; i++) {
      passing.start(Coroutines::waitForever);
    }
    scheduler.start(Coroutines::waitForever);
    passing.close();
  }

  private final class Actor extends Behaviour {
    private final int id = scopes.size();
    private final List<Op> body;
    private final Iterator<Op> actions;

    Actor(Op op) {
      body = op.first();
      actions = Op.actionsOf(op.second()).iterator();
    }

    @Override
    protected void awake() {
      scopes.add(scope());
      actors.put(scope(), this);
      log.add("awake " + id);
    }

    @Override
    protected void start() {
      Script.run(Interpreter.this, body);
    }

    @Override
    protected void fixedUpdate() {
      act("fixedUpdate");
    }

    @Override
    protected void update() {
      act("update");
    }

    @Override
    protected void lateUpdate() {
      act("lateUpdate");
    }

    @Override
    protected void onDestroy() {
      act("onDestroy");
    }

    private void act(String method) {
      log.add(method + " " + id);
      if (actions.hasNext()) {
        perform(actions.next());
      }
    }
  }
}
