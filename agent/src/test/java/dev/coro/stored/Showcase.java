package dev.coro.stored;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.allValues;
import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.every;
import static dev.coro.Coroutines.fork;
import static dev.coro.Coroutines.frame;
import static dev.coro.Coroutines.race;
import static dev.coro.Coroutines.raceValue;
import static dev.coro.Coroutines.runUntil;
import static dev.coro.Coroutines.timeout;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitEndOfFrame;
import static dev.coro.Coroutines.waitForever;
import static dev.coro.Coroutines.waitFrames;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitSecondsRealtime;
import static dev.coro.Coroutines.waitUntilTime;
import static dev.coro.Coroutines.withoutDrift;
import static dev.coro.Coroutines.yieldFor;

import dev.coro.Behaviour;
import dev.coro.Coroutine;
import dev.coro.Ease;
import dev.coro.Generator;
import dev.coro.Mailbox;
import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.Scope;
import dev.coro.Signal;
import dev.coro.WaitForFixedUpdate;
import dev.coro.WaitForSeconds;
import dev.coro.WaitUntil;
import dev.coro.save.Saves;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/**
 * A game with every kind of wait in progress at {@link #SAVED_AT}. Stored saves hold its calls, so
 * it must not be edited: a later format gets a game of its own.
 */
final class Showcase {
  static final int SAVED_AT = 3;

  private static final Signal<String> BELL = new Signal<>();

  final Scheduler scheduler = new Scheduler();
  private final List<String> log = new ArrayList<>();
  private final Belongings belongings = new Belongings();
  private final Mailbox<String> mail = new Mailbox<>();
  private final Scope level = scheduler.newScope().named("level");
  private final CompletableFuture<String> download;

  private final class Guard extends Behaviour {
    private int updates;

    @Override
    protected void start() {
      say(() -> waitSeconds(2), "guard");
      destroy();
    }

    @Override
    protected void update() {
      updates++;
    }

    @Override
    protected void onDestroy() {
      log("updates " + updates);
    }
  }

  /** Plays up to {@link #SAVED_AT}, and leaves that frame open. */
  @SuppressWarnings("StaticAssignmentInConstructor") // A new game begins in this year.
  Showcase(CompletableFuture<String> download) {
    this.download = download;
    Calendar.year = 2;
    level.setTimeScale(0.5);
    level.add(new Guard());
    startWaits();
    startChildren();
    startLoops();
    for (int frame = 1; frame < SAVED_AT; frame++) {
      scheduler.tick(0.25);
    }
    scheduler.update(0.25);
    BELL.emit("early");
    scheduler.startLater(() -> log("later"));
    scheduler.execute(() -> log("work"));
    scheduler.start(() -> say(() -> waitEndOfFrame(), "end of frame"));
    scheduler.start(() -> say(() -> yieldFor(new WaitForFixedUpdate()), "fixed"));
    scheduler.start(this::skipped).skip();
  }

  static Saves.Builder saves(CompletableFuture<String> download) {
    return Belongings.teach(Saves.builder())
        .allow(Showcase.class.getName(), Belongings.class.getName())
        .external("download", download)
        .statics(Calendar.class)
        .maxHeap(16 << 20);
  }

  static final class Calendar {
    static final List<String> FEASTS = new ArrayList<>(List.of("harvest"));
    static int year = 1;

    private Calendar() {}
  }

  private void startWaits() {
    level.restart("key", () -> say(() -> waitFrames(5), "frames"));
    level.start(() -> say(() -> waitSecondsRealtime(1.5), "real time"));
    level.start(() -> say(() -> waitUntilTime(1), "point"));
    level.start(() -> say(() -> yieldFor(new WaitUntil(() -> frame() > 5)), "condition"));
    level.start(() -> say(() -> yieldFor(deltaTime -> frame() > 6), "custom"));
    level.start(() -> during(1, fraction -> log("during " + fraction)));
    level.start(() -> withoutDrift(() -> tween(1, 9, 0.9, Ease.OUT_QUAD, this::log)));
    level.start(() -> log(await(download)));
    level.start(() -> log(await((Future<String>) download)));
    level.start(() -> log(mail.receive() + mail.receiveWithin(0.5)));
    level.start(this::listen);
    scheduler.start(this::stun);
    scheduler.start(Generator.of(out -> out.emit(new WaitForSeconds(2))));
  }

  private void startChildren() {
    Coroutine<Integer> answer = scheduler.startValue(() -> after(1.5, 42));
    scheduler.start(() -> log(await(answer)));
    scheduler.start(() -> say(() -> all(() -> waitSeconds(1), () -> yieldFor(answer)), "all"));
    scheduler.start(() -> log(race(() -> waitForever(), () -> log(await(BELL) + await(BELL)))));
    scheduler.start(
        () -> log(timeout(2, () -> every(0.6, () -> say(() -> waitFrames(2), "beat")))));
    scheduler.start(() -> log(runUntil(() -> frame() > 7, this::guarded)));
    scheduler.start(() -> log(raceValue(() -> after(2, "slow"), () -> after(1, "quick"))));
    scheduler.start(() -> log(allValues(() -> 1L, () -> after(1, 2.5))));
  }

  private void startLoops() {
    for (Iterable<?> items : belongings.containers()) {
      scheduler.start(() -> walk(items));
    }
    scheduler.start(() -> walk(Generator.of(out -> List.of(1, 2, 3, 4, 5).forEach(out::emit))));
    scheduler.start(() -> belongings.queue.forEach(this::visit));
    Map<String, Integer> stock = belongings.stock;
    scheduler.start(() -> stock.forEach((name, count) -> visit(name + count)));
    scheduler.start(
        new Routine() {
          @Override
          public void run() {
            log("anonymous " + after(1, 'c'));
          }
        });
  }

  private void walk(Iterable<?> items) {
    for (Object item : items) {
      visit(item);
    }
  }

  private void visit(Object item) {
    waitFrames(2);
    log(item);
  }

  private void listen() {
    try (Signal.Subscription<String> bells = BELL.subscribe()) {
      waitSeconds(1);
      log(bells.receive() + bells.receive() + bells.receive());
    }
  }

  private void stun() {
    waitFrames(2);
    Scope.Pause pause = level.pause();
    waitFrames(2);
    pause.close();
  }

  private void guarded() {
    try {
      fork(() -> waitForever());
      throw new IllegalStateException("caught");
    } catch (IllegalStateException e) {
      log(after(0.9, e).getMessage());
      waitForever();
    } finally {
      log("cleaned up");
    }
  }

  private void skipped() {
    waitSeconds(100);
    waitFrames(2);
    say(() -> waitSeconds(100), "skipped");
  }

  private static <T> T after(double seconds, T value) {
    waitSeconds(seconds);
    return value;
  }

  private void say(Runnable wait, String text) {
    wait.run();
    log(text);
  }

  private void log(Object text) {
    log.add(scheduler.frame() + " " + text);
  }

  /** Plays to the end, and returns all that has happened since the beginning. */
  List<String> finish() {
    while (!scheduler.isIdle() && scheduler.frame() < 100) {
      switch ((int) scheduler.frame()) {
        case 5 -> download.complete("downloaded");
        case 6 -> mail.send("letter");
        case 7, 14 -> BELL.emit("bell");
        default -> {}
      }
      scheduler.tick(0.25);
    }
    log(scheduler.isIdle() + " " + level.time() + " " + Calendar.year + Calendar.FEASTS);
    belongings.describe().forEach(this::log);
    return log;
  }
}
