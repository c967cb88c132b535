package game;

import static dev.coro.Coroutines.*;

import dev.coro.*;
import dev.coro.save.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** What a restore brings back, and what it leaves alone. */
public class Rewinding extends Rig {
  static class Hero { int gold; transient int drawn; final Set<Object> bag = new HashSet<>(); Object held; }

  static final Hero CONSTANT = new Hero();

  public static void handlesComeBackAndLaterOnesStopSilently() {
    Coroutine<String> early = s.startValue(() -> { nextFrame(); return "done"; }).named("early");
    Snapshot before = saves().snapshot(s, null);
    tick(1);
    early.named("renamed");
    Scope room = s.newScope();
    Coroutine<Void> late = room.start(() -> guard("finally"));
    Loading.Tower tower = s.add(new Loading.Tower());
    Snapshot after = saves().snapshot(s, early);
    before.restore();
    same("WAITING early STOPPED true true", early.state() + " " + early.name() + " " + late.state() + " " + room.isClosed() + " " + tower.isDestroyed());
    after.restore();
    same("done WAITING false false", early.result() + " " + late.state() + " " + room.isClosed() + " " + tower.isDestroyed());
    expect();
  }

  public static void namedAndTransientStateIsUntouched() {
    Hero hero = new Hero(), external = new Hero();
    hero.held = List.of(CONSTANT, external);
    for (int i = 0; i < 10; i++) hero.bag.add(new Object());
    List<Object> order = new ArrayList<>(hero.bag);
    Snapshot snapshot = builder().external("other", external).afterLoad(Hero.class, any -> log("hook")).build().snapshot(s, hero);
    hero.gold = hero.drawn = external.gold = CONSTANT.gold = 5;
    for (int i = 0; i < 100; i++) hero.bag.add(new Object());
    snapshot.restore();
    same(List.of(0, 5, 5, 5), List.of(hero.gold, hero.drawn, external.gold, CONSTANT.gold));
    same(order, new ArrayList<>(hero.bag));
    expect();
  }

  static class Outsider { static IntSupplier counter() { int[] n = {0}; return () -> ++n[0]; } }

  public static void aLambdaNeedNotBeAllowed() {
    IntSupplier counter = Outsider.counter();
    Saves saves = Saves.builder().build();
    refused(SaveException.Reason.UNSAVABLE, () -> saves.save(s, counter), "Outsider", "allow");
    Snapshot snapshot = saves.snapshot(s, counter);
    counter.getAsInt();
    snapshot.restore();
    same(1, counter.getAsInt());
  }

  public static void aSnapshotOutlivesALoadAndAClose() {
    s.start(() -> { waitFrames(2); log("again"); });
    Snapshot snapshot = saves().snapshot(s, null);
    saves().load(saves().save(new Scheduler(), null), s, Object.class);
    snapshot.restore();
    tick(2);
    s.close();
    snapshot.restore();
    tick(2);
    expect("2 again", "2 again");
  }

  public static void aFutureOfACoroutineThatComesBackGetsItsResult() {
    Snapshot before = saves().snapshot(s, null);
    CompletableFuture<String> future = s.startValue(() -> { waitFrames(2); return "result"; }).toFuture();
    Snapshot after = saves().snapshot(s, null);
    before.restore();
    after.restore();
    tick(2);
    same("result", future.getNow("none"));
  }

  public static void aPauseFromLaterIsOver() {
    s.start(() -> { nextFrame(); log("runs"); });
    Snapshot snapshot = saves().snapshot(s, null);
    Scope.Pause pause = s.pause();
    tick(1);
    snapshot.restore();
    tick(1);
    pause.close();
    expect("1 runs");
  }
}
