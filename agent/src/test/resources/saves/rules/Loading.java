package game;

import static dev.coro.Coroutines.*;
import static dev.coro.save.SaveException.Reason.*;

import dev.coro.*;
import dev.coro.save.*;
import java.util.*;
import java.util.concurrent.*;

/** What a load replaces, keeps and refuses. */
public class Loading extends Rig {
  static class Tower extends Behaviour {
    @Override protected void start() { guard("tower falls"); }
    @Override protected void onDestroy() { log("destroyed"); }
  }

  public static void whatWasThereEndsSilentlyAndItsWaitersWake() {
    Scope level = s.newScope(), room = level.newScope();
    byte[] empty = saves().save(s.newScope(), null);
    Tower tower = level.add(new Tower());
    Coroutine<Void> old = room.start(() -> guard("finally"));
    CompletableFuture<Void> future = old.toFuture();
    s.start(() -> { try { await(old); } catch (CancellationException e) { log("cancelled"); } });
    s.start(() -> { yieldFor(old); log("ended"); });
    tick(1);
    saves().load(empty, level, Object.class);
    check(old.state() == Coroutine.State.STOPPED && tower.isDestroyed() && room.isClosed() && !level.isClosed());
    expect();
    tick(1);
    expect("2 cancelled", "2 ended");
    check(future.isCancelled() && s.isIdle());
  }

  public static void aSchedulerBringsItsSettingsButNotItsHandler() {
    s.setFixedDeltaTime(0.3);
    s.setMaxFixedSteps(2);
    s.setMaxDeltaTime(0.5);
    s.setTimeScale(2);
    s.setErrorHandler((coroutine, e) -> log("the old handler"));
    s.start(() -> { for (int i = 0; i < 4; i++) { waitFixedUpdate(); log(deltaTime()); } throw new ArithmeticException("late"); });
    tick(1);
    String dump = s.dump();
    reload(builder(), null);
    same(dump, s.dump());
    tick(1);
    expect("1 0.3", "1 0.3", "2 0.3", "2 0.3", "2 reported late");
    same(2.0, s.time());
  }

  public static void aScopeKeepsItsFramesLeftAndLeavesOutsidersOut() {
    Scope level = s.newScope();
    Signal<String> bell = new Signal<>();
    Coroutine<Integer> done = s.startValue(() -> 7);
    s.start(() -> log("outsider " + await(bell)));
    level.start(() -> { waitFrames(3); bell.emit("rung"); log(done.result() + " " + (level.parent() == s)); });
    tick(1);
    byte[] data = saves().save(level, null);
    restart().start(() -> { waitFrames(7); log("host"); });
    tick(5);
    saves().load(data, s.newScope(), Object.class);
    tick(2);
    expect("7 host", "7 7 true");
  }

  public static void whatIsLiveOutsideAScopeMustBeExternal() {
    Scope level = s.newScope(), other = s.newScope();
    for (Object outside : List.of(other, s.add(new Tower()), new Scheduler(), other.pause())) refused(UNSAVABLE, () -> saves().save(level, outside), "root", "outside");
    Coroutine<String> music = s.startValue(() -> { waitFrames(2); return "over"; });
    level.start(() -> log(await(music))).named("listener");
    refused(UNSAVABLE, () -> saves().save(level, null), "listener", "outside");
    Saves saves = builder().external("music", music).external("other", other).build();
    same(other, saves.load(saves.save(level, other), level, Scope.class).root());
    tick(2);
    expect("2 over");
  }

  public static void onlyTheOwnThreadsWorkIsSaved() throws Exception {
    tick(1);
    s.execute(() -> log("own"));
    Thread other = new Thread(() -> s.execute(() -> log("input")));
    other.start();
    other.join();
    byte[] data = saves().save(s, null);
    saves().load(data, s, Object.class);
    tick(1);
    expect("2 own", "2 input");
    saves().load(data, restart(), Object.class);
    tick(1);
    expect("2 own");
  }

  public static void anExternalFutureIsTheLoaders() {
    CompletableFuture<String> stage = new CompletableFuture<>(), newStage = new CompletableFuture<>();
    FutureTask<String> task = new FutureTask<>(() -> "old"), newTask = new FutureTask<>(() -> "new task");
    s.start(() -> log(await(stage))).named("download");
    s.start(() -> log(await(task)));
    refused(BUSY, () -> builder().external("task", task).build().save(s, null), "download");
    refused(BUSY, () -> builder().external("stage", stage).build().snapshot(s, null));
    byte[] data = builder().external("stage", stage).external("task", task).build().save(s, null);
    refused(INCOMPATIBLE, () -> builder().external("stage", new Object()).external("task", newTask).build().load(data, restart(), Object.class));
    refused(INCOMPATIBLE, () -> builder().external("stage", newStage).external("task", new Object()).build().load(data, restart(), Object.class));
    builder().external("stage", newStage).external("task", newTask).build().load(data, restart(), Object.class);
    stage.complete("old");
    tick(1);
    newStage.complete("new stage");
    newTask.run();
    tick(1);
    expect("2 new stage", "2 new task");
  }

  public static void anOutcomeThatHasComeIsSavedBeforeItIsTaken() {
    List<CompletableFuture<String>> futures = List.of(new CompletableFuture<>(), new CompletableFuture<>());
    for (var future : futures) s.start(() -> { try { log(await(future)); } catch (IllegalStateException e) { log(e.getMessage()); } });
    futures.get(0).complete("good");
    futures.get(1).completeExceptionally(new IllegalStateException("bad"));
    reload(builder(), null);
    tick(1);
    expect("1 good", "1 bad");
  }

  public static void noCallbackOfTheSchedulerMaySave() {
    Runnable attempt = () -> { fails(IllegalStateException.class, () -> saves().save(s, null), "flag"); log("refused"); };
    s.setErrorHandler((coroutine, e) -> attempt.run());
    s.add(new Behaviour() { @Override protected void awake() { attempt.run(); } });
    s.start(() -> { throw new ArithmeticException(); });
    s.start(() -> yieldFor(delta -> { attempt.run(); return true; }));
    tick(1);
    expect("0 refused", "0 refused", "1 refused");
  }

  static class Gun { Object sound; }

  static void fight(Gun gun) { waitForever(); log(gun); }

  public static void errorsOfBothWaysHaveAPath() {
    Gun gun = new Gun();
    gun.sound = new Thread();
    s.start(() -> fight(gun)).named("boss");
    refused(UNSAVABLE, () -> saves().save(s, null), "coroutine \"boss\" > Loading.fight(Loading.java:", ") > local gun > Gun.sound: ", "external");
    byte[] data = builder().external("bang", gun.sound).build().save(s, null);
    refused(INCOMPATIBLE, () -> saves().load(data, restart(), Object.class), "coroutine \"boss\" > ", "Gun.sound: ", "bang");
  }

  public static void theWrongRootChangesNothing() {
    byte[] data = saves().save(s, "text");
    Coroutine<Void> resident = s.start(() -> guard("gone"));
    tick(1);
    refused(INCOMPATIBLE, () -> saves().load(data, s, Gun.class), "String", "Gun");
    check(!resident.isDone() && s.frame() == 1);
  }

  public static void depthCostsNoStack() {
    Scope scope = s;
    Coroutine<Integer> last = s.startValue(() -> { nextFrame(); return 0; });
    Runnable nested = () -> {};
    for (int i = 0; i < 20_000; i++) {
      scope = scope.newScope();
      scope.setTimeScale(i % 2 == 0 ? 2 : 0.5);
      Coroutine<Integer> before = last;
      last = s.startValue(() -> await(before) + 1);
      nested = nested::run;
    }
    List<Object> loaded = reload(builder(), List.of(last, nested, scope));
    Snapshot snapshot = saves().snapshot(s, loaded);
    tick(1);
    snapshot.restore();
    tick(1);
    same(20_000, ((Coroutine<?>) loaded.get(0)).result());
  }

  public static void oneSaveFillsSeveralScopesAtTheirHostsPace() {
    Scope level = s.newScope();
    level.start(() -> { waitSeconds(5); log(scope().name() + time()); });
    tick(1);
    byte[] data = saves().save(level, null);
    Scope fast = restart().newScope(), first = fast.newScope(), second = s.add(new Behaviour() {}).scope();
    fast.setTimeScale(2);
    tick(1);
    s.update(1);
    for (Scope into : List.of(first, second)) saves().load(data, into, Object.class);
    first.named("first");
    second.named("second");
    tick(4);
    expect("4 first5.0", "6 second5.0");
  }

  public static void whatAReplacedCoroutineAwaitedComesToNothing() {
    byte[] empty = saves().save(s, null);
    List<java.util.function.Consumer<String>> callbacks = new ArrayList<>();
    CompletableFuture<String> future = new CompletableFuture<>();
    Mailbox<String> box = new Mailbox<>();
    s.start(() -> log(Coroutines.<String>awaitCallback(callback -> { callbacks.add(callback); return null; })));
    s.start(() -> log(await(future)));
    s.start(() -> log(box.receiveWithin(1)));
    s.startLater(() -> log("later"));
    s.execute(() -> log("work"));
    saves().load(empty, s, Object.class);
    callbacks.get(0).accept("callback");
    future.complete("future");
    box.send("mail");
    tick(2);
    expect();
    s.start(() -> log(box.receive()));
    expect("2 mail");
  }

  public static void aWaitForTheBudgetAndACancelledFutureGoOn() {
    s.setFrameBudget(java.time.Duration.ZERO);
    s.start(() -> { nextFrame(); yieldIfOverBudget(); log("rested"); });
    CompletableFuture<Void> future = s.start(() -> guard("stopped")).toFuture();
    tick(1);
    future.cancel(false);
    reload(builder(), null);
    tick(1);
    expect("2 stopped", "2 rested");
  }

  public static void codeIsForbiddenLikeData() {
    Runnable lambda = () -> {};
    for (Object root : List.of(lambda, new Object() {}, Gun.class, new Gun[0])) {
      refused(FORBIDDEN, () -> Saves.builder().build().load(saves().save(s, root), s, Object.class), "game.Loading", "allow");
    }
    s.start(() -> guard("waiting"));
    refused(FORBIDDEN, () -> Saves.builder().allow("game.Loading").loader(Gun.class.getClassLoader()).build().load(saves().save(s, null), s, Object.class), "game.Rig");
  }
}
