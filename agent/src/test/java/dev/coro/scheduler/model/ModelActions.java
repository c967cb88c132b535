package dev.coro.scheduler.model;

import dev.coro.scheduler.model.ModelTask.Box;
import dev.coro.scheduler.model.ModelTask.Pass;
import java.util.ArrayList;
import java.util.List;

/** What the instructions that need no coroutine do in the {@link Model}. */
final class ModelActions {
  final List<Box> mailboxes = List.of(new Box(), new Box());
  final List<Object> signals = List.of(new Object(), new Object());
  final boolean[] gates = new boolean[Op.CHANNELS];

  /** Those in awaitCallback, until they have left it. */
  final List<ModelTask> registered = new ArrayList<>();

  /** The tasks that have a number. */
  final List<ModelTask> numbered = new ArrayList<>();

  private final Model model;
  private final List<ModelScope> pauses = new ArrayList<>();
  private int values;

  ModelActions(Model model) {
    this.model = model;
  }

  void perform(Op op) {
    model.log.add(op.kind().name());
    ModelScope scope = op.pick(model.scopes);
    switch (op.kind()) {
      case TICK -> model.tick();
      case CHURN -> {}
      case START, START_LATER -> start(op, scope);
      case STOP -> {
        if (!numbered.isEmpty()) {
          model.stop(op.pick(numbered));
        }
      }
      case STOP_ALL -> stopAllIn(scope);
      case NEW_SCOPE, ADD -> add(op, scope);
      case CLOSE -> {
        if (scope.parent != null) {
          model.close(scope);
        }
      }
      case ENABLE, ACTIVATE -> turn(op, scope);
      case EMIT -> emit(op.channel(), values++);
      case SEND -> post(mailboxes.get(op.channel()), values++);
      case GATE -> gates[op.channel()] = op.amount() > 0;
      case CALL_BACK -> callBack(op.pick(registered), values++);
      case SET_PAUSED -> scope.switchedOff = op.amount() == 0;
      case PAUSE -> {
        scope.pauses++;
        pauses.add(scope);
      }
      case END_PAUSE -> {
        if (!pauses.isEmpty()) {
          pauses.remove(0).pauses--;
        }
      }
      case SCALE -> scope.scale = op.amount();
      default -> throw new AssertionError(op);
    }
    model.live(t -> t.parkedOn != null && !t.parkedOn.isPaused()).forEach(t -> t.parkedOn = null);
    model.resumeWoken();
  }

  /** Logs a refusal if nothing can be started in a scope. */
  boolean canStartIn(ModelScope scope) {
    if (scope.closed || !scope.active) {
      model.log.add("refused");
    }
    return !scope.closed && scope.active;
  }

  private void start(Op op, ModelScope scope) {
    if (canStartIn(scope)) {
      ModelTask task = model.scripts.create(scope, op.first(), null);
      if (op.kind() == Op.Kind.START) {
        model.resume(task);
      } else {
        task.pass = Pass.LATER;
      }
    }
  }

  private void stopAllIn(ModelScope scope) {
    model.stopAll(model.live(task -> task.scope.isWithin(scope)));
  }

  private void add(Op op, ModelScope parent) {
    if (!parent.closed) {
      ModelScope scope = new ModelScope(model.scopes.size(), parent);
      model.scopes.add(scope);
      if (op.kind() == Op.Kind.ADD) {
        scope.start = op.first();
        scope.actions = Op.actionsOf(op.second()).iterator();
        callBehaviour(scope, "awake");
      }
    }
  }

  void callBehaviour(ModelScope scope, String method) {
    model.log.add(method + " " + scope.id);
    if (!method.equals("awake") && scope.actions.hasNext()) {
      perform(scope.actions.next());
    }
  }

  private void turn(Op op, ModelScope scope) {
    if (scope.start == null) {
      return;
    }
    boolean on = op.amount() > 0;
    boolean stops = op.kind() == Op.Kind.ACTIVATE && scope.active && !on;
    if (op.kind() == Op.Kind.ENABLE) {
      scope.enabled = on;
    } else {
      scope.active = on;
    }
    scope.dueToStart &= on;
    if (stops) {
      stopAllIn(scope);
    }
  }

  private void emit(int signal, int value) {
    for (ModelTask task : model.live(t -> t.subscription != null && t.subscribedTo == signal)) {
      post(task.subscription, value);
    }
    for (ModelTask task : model.live(each -> each.joined == signals.get(signal))) {
      task.value = value;
      task.wake();
    }
  }

  private void post(Box box, int value) {
    if (box.receivers.isEmpty()) {
      box.kept.add(value);
      return;
    }
    ModelTask receiver = box.receivers.get(0);
    receiver.value = value;
    receiver.giveBack = () -> post(box, value);
    receiver.wake();
  }

  private void callBack(ModelTask task, int value) {
    if (task != null && task.joined == registered) {
      task.value = value;
      task.wake();
    }
  }
}
