package dev.coro.scheduler;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Runs a random program on a real scheduler, and logs as the {@link Model} does. */
final class Interpreter {
  private final List<String> log = new ArrayList<>();
  private final Scheduler scheduler = new Scheduler();
  private final List<Scope> scopes = new ArrayList<>();
  private final List<Signal<String>> signals = new ArrayList<>();
  private final List<Coroutine<?>> started = new ArrayList<>();

  List<String> run(List<Op> program) {
    scheduler.setErrorHandler((coroutine, failure) -> log.add(failure.getMessage() + " failed"));
    for (int parent : Op.PARENTS) {
      scopes.add(parent < 0 ? scheduler : scopes.get(parent).newScope());
      signals.add(new Signal<>());
    }
    for (Op op : program) {
      perform(op);
    }
    scheduler.close();
    for (int id = 0; id < started.size(); id++) {
      assertEquals(1, Collections.frequency(log, id + " finally"));
    }
    return log;
  }

  private void script(List<Op> body) {
    int id = started.size();
    started.add(current());
    try {
      for (Op op : body) {
        log.add(id + " " + op.kind() + " at " + Math.round(time()));
        switch (op.kind()) {
          case FRAMES -> waitFrames(op.amount() + 1);
          case SECONDS -> waitSeconds(op.amount() + 1);
          case AWAIT -> await(signals.get(op.scope()));
          case FAIL -> throw new IllegalStateException(String.valueOf(id));
          default -> perform(op);
        }
      }
    } finally {
      log.add(id + " finally");
    }
  }

  private void perform(Op op) {
    Scope scope = scopes.get(op.scope());
    switch (op.kind()) {
      case START -> scope.start(() -> script(op.body()));
      case FORK -> fork(() -> script(op.body()));
      case STOP -> {
        if (!started.isEmpty()) {
          started.get(op.target() % started.size()).stop();
        }
      }
      case EMIT -> signals.get(op.scope()).emit();
      case PAUSE -> scope.setPaused(op.amount() == 0);
      case SCALE -> scope.setTimeScale(op.amount());
      case TICK -> {
        log.add("tick");
        scheduler.tick(1);
      }
      case CHURN -> churn();
      default -> throw new AssertionError(op);
    }
  }

  /** Leaves enough gaps among the live coroutines for their slots to be renumbered. */
  private void churn() {
    Scope passing = scheduler.newScope();
    for (int i = 0; i < 200; i++) {
      passing.start(Rig::forever);
    }
    scheduler.start(Rig::forever);
    passing.close();
  }
}
