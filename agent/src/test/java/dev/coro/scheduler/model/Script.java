package dev.coro.scheduler.model;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.allValues;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.awaitCallback;
import static dev.coro.Coroutines.current;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.raceValue;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.time;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitFixedUpdate;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;
import static dev.coro.Coroutines.withoutDrift;

import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Signal;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One coroutine of the {@link Interpreter}. */
final class Script {
  static final class Failure extends RuntimeException {
    Failure(int id) {
      super(String.valueOf(id));
    }
  }

  private final Interpreter world;
  private final int id;
  private List<Op> cleanUp = List.of();
  private Signal.Subscription<Integer> subscription;

  private Script(Interpreter world) {
    this.world = world;
    if (!world.numbered.contains(current())) {
      world.numbered.add(current());
    }
    id = world.numbered.indexOf(current());
  }

  /** Returns the coroutine's number. */
  static int run(Interpreter world, List<Op> body) {
    Script script = new Script(world);
    try {
      body.forEach(script::perform);
      return script.id;
    } finally {
      script.log("finally");
      script.cleanUp.forEach(world::perform);
    }
  }

  private void perform(Op op) {
    log(op.kind() + " at " + Math.round(time()));
    switch (op.kind()) {
      case FORK -> world.unlessRefused(() -> fork(() -> run(world, op.first())));
      case FAIL -> throw new Failure(id);
      case CLEAN_UP -> cleanUp = Op.actionsOf(op.first());
      case SUBSCRIBE -> subscription = world.signals.get(op.channel()).subscribe();
      case WITHOUT_DRIFT ->
          withoutDrift(
              () -> {
                for (Op inner : op.first()) {
                  perform(inner);
                }
              });
      case FRAMES -> waitFrames(op.span());
      case SECONDS -> waitSeconds(op.span());
      case TWEEN -> tween(0, op.span(), op.span(), Ease.LINEAR, v -> log("value " + Math.round(v)));
      case FIXED_STEP -> waitFixedUpdate();
      case END_OF_FRAME -> waitEndOfFrame();
      case FOREVER -> waitForever();
      case UNTIL -> waitUntil(() -> world.gates[op.channel()]);
      case SIGNAL -> get(() -> await(world.signals.get(op.channel())));
      case RECEIVE -> get(world.mailboxes.get(op.channel())::receive);
      case RECEIVE_WITHIN ->
          get(() -> world.mailboxes.get(op.channel()).receiveWithin(op.span()).orElse(null));
      case SUBSCRIPTION -> {
        if (subscription != null) {
          get(subscription::receive);
        }
      }
      case CALLBACK -> get(() -> awaitCallback(this::register));
      case AWAIT -> {
        Coroutine<?> other = op.pick(world.numbered);
        if (other != current()) {
          get(() -> endOf(other));
        }
      }
      case ALL, ALL_VALUES, RACE, RACE_VALUE, TIMEOUT, RUN_UNTIL -> get(() -> children(op));
      default -> world.perform(op);
    }
    world.checkInvariants();
  }

  private Object children(Op op) {
    return switch (op.kind()) {
      case ALL -> {
        all(() -> run(world, op.first()), () -> run(world, op.second()));
        yield "all";
      }
      case ALL_VALUES -> allValues(() -> run(world, op.first()), () -> run(world, op.second()));
      case RACE -> race(() -> run(world, op.first()), () -> run(world, op.second()));
      case RACE_VALUE -> raceValue(() -> run(world, op.first()), () -> run(world, op.second()));
      case TIMEOUT -> timeout(op.span(), () -> run(world, op.first()));
      default -> runUntil(() -> world.gates[op.channel()], () -> run(world, op.first()));
    };
  }

  private AutoCloseable register(Consumer<Integer> callback) {
    world.registered.add(callback);
    return () -> world.registered.remove(callback);
  }

  private static String endOf(Coroutine<?> other) {
    await(other);
    return "end";
  }

  private void get(Supplier<Object> wait) {
    try {
      log("got " + wait.get());
    } catch (Failure e) {
      log("got failure " + e.getMessage());
    } catch (CancellationException e) {
      log("got stop");
    }
  }

  private void log(String text) {
    world.log.add(id + " " + text);
  }
}
