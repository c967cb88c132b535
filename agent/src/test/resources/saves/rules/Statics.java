package game;

import static dev.coro.Coroutines.*;
import static dev.coro.save.SaveException.Reason.*;

import dev.coro.*;
import dev.coro.save.*;
import java.util.*;

/** Constants, listed statics and hooks. */
public class Statics extends Rig {
  interface Town {
    Scheduler SCHEDULER = new Scheduler();
    Scope SQUARE = SCHEDULER.newScope();
    Mailbox<String> POST = new Mailbox<>();
  }

  public static void theSavedScopeAndWhatItWaitsInMayBeConstants() {
    s = Town.SCHEDULER;
    Scope square = Town.SQUARE;
    Mailbox<String> post = Town.POST;
    square.start(() -> log(post.receive() + " " + (square == Town.SQUARE) + " " + (post == Town.POST)));
    saves().load(saves().save(square, null), square, Object.class);
    post.send("letter");
    expect("0 letter true true");
    same(s, saves().load(saves().save(s, s), s, Scheduler.class).root());
  }

  static class Item { final String name; Item(String name) { this.name = name; } }

  static class Campaign {
    static int day;
    static final List<String> DIARY = new ArrayList<>();
    static final Map<String, Integer> STOCK = new HashMap<>();
    static final List<Integer> SLOTS = Arrays.asList(0, 0);
    static final Mailbox<String> ORDERS = new Mailbox<>();
    static final Random DICE = new Random(1);
    static final java.time.LocalDate FOUNDED = java.time.LocalDate.of(1200, 1, 1);
    static final Item SWORD = new Item("sword");

    static void set(int n) {
      day = n;
      DIARY.clear();
      STOCK.clear();
      for (int i = 0; i < n; i++) { DIARY.add("d" + i); STOCK.put("s" + i, i); }
      SLOTS.set(1, n);
      DICE.setSeed(n);
    }

    static String show() { return day + " " + DIARY + STOCK + SLOTS + DICE.nextInt(); }
  }

  public static void finalObjectsAreOverwrittenUnlessImmutable() {
    Saves saves = builder().statics(Campaign.class).build();
    Campaign.set(2);
    Campaign.ORDERS.send("march");
    byte[] data = saves.save(s, Campaign.DIARY);
    Snapshot snapshot = saves.snapshot(s, null);
    String wanted = Campaign.show();
    check(!new String(data).contains("sword"));
    for (Runnable back : List.<Runnable>of(snapshot::restore, () -> check(saves.load(data, s, List.class).root() == Campaign.DIARY))) {
      Campaign.set(5);
      back.run();
      same(wanted, Campaign.show());
      s.start(() -> log(Campaign.ORDERS.receive()));
      expect("0 march");
    }
  }

  public static void aFailedLoadLeavesStaticsAndTheLoopsOverThem() {
    Saves saves = builder().statics(Campaign.class).build();
    Campaign.set(1);
    byte[] data = saves.save(s, "root");
    Campaign.set(2);
    String wanted = Campaign.show();
    Campaign.set(2);
    s.start(() -> { for (String entry : Campaign.DIARY) { nextFrame(); log(entry); } });
    s.start(() -> Campaign.STOCK.forEach((key, value) -> { nextFrame(); log(key); }));
    s.start(() -> Campaign.DIARY.forEach(entry -> { nextFrame(); log(entry); }));
    refused(INCOMPATIBLE, () -> saves.load(data, s, Item.class));
    same(wanted, Campaign.show());
    tick(2);
    expect("1 d0", "1 s0", "1 d0", "2 d1", "2 s1", "2 d1");
  }

  static class Cache { final String name; transient String filled = "warm"; Cache(String name) { this.name = name; } }

  public static void hooksRunInOrderBeforeTheSchedulerChanges() {
    byte[] data = saves().save(s, List.of(new Cache("a"), new Cache("b") {}));
    tick(3);
    builder().afterLoad(Cache.class, cache -> log(cache.name + cache.filled)).build().load(data, s, List.class);
    expect("3 anull", "3 bnull");
  }

  public static void whatAHookPutsIntoTheSchedulerIsReplaced() {
    s.start(() -> { nextFrame(); log("once"); });
    byte[] data = saves().save(s, new Cache("a"));
    builder().afterLoad(Cache.class, cache -> saves().load(data, s, Cache.class)).build().load(data, s, Cache.class);
    tick(1);
    expect("1 once");
  }
}
