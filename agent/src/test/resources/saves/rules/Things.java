package game;

import static dev.coro.Coroutines.*;

import dev.coro.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Scripts for {@link Interruptions}, about the objects that they hold. */
public class Things extends Rig {
  public static void enumsOfTheJdkAndOfCoro(Scope stage) {
    List<Object> all = new ArrayList<>(List.of(TimeUnit.SECONDS, java.time.DayOfWeek.MONDAY, java.math.RoundingMode.UP, Coroutine.State.FAILED));
    all.addAll(List.of(EnumSet.of(java.time.Month.MAY), java.time.temporal.ChronoUnit.DAYS, dev.coro.save.SaveException.Reason.BUSY));
    stage.start(() -> { nextFrame(); log(all + " " + (all.get(0) == TimeUnit.SECONDS)); });
  }

  static class Search {
    static class Node {
      final int number;
      final Search search;
      Node(int number, Search search) { this.number = number; this.search = search; }
    }

    final Map<Node, Integer> cost = new HashMap<>();
    final Comparator<Node> byCost = Comparator.comparingInt(node -> cost.get(node));
    final PriorityQueue<Node> a = new PriorityQueue<>(byCost), z = new PriorityQueue<>(byCost);
    final TreeSet<Node> best = new TreeSet<>(byCost.thenComparingInt(node -> node.number));
    final List<Node> nodes = new ArrayList<>();

    Search() {
      for (int i = 0; i < 20; i++) { nodes.add(new Node(i, this)); cost.put(nodes.get(i), i * 7 % 5); }
      a.addAll(nodes);
      z.addAll(nodes);
    }
  }

  public static void queuesWhoseOrderReadsAMapInTheirCycle(Scope stage) {
    Search search = new Search();
    search.best.addAll(search.nodes);
    stage.start(() -> {
      while (true) {
        nextFrame();
        Search.Node first = search.best.pollFirst();
        log(first.number + " " + search.a.remove(first) + search.z.remove(first) + " " + search.a.peek().number);
        search.cost.remove(first);
      }
    });
  }

  public static void queuesWhosePrioritiesHaveChanged(Scope stage) {
    Search search = new Search();
    stage.start(() -> {
      for (int i = 19; ; i--) {
        search.cost.put(search.nodes.get(i), -i % 7);
        nextFrame();
        log(search.a.poll().number + " " + search.a.stream().map(node -> node.number).toList());
      }
    });
  }

  static class Bag extends ArrayList<String> {
    @Override public Iterator<String> iterator() { log("overridden"); return super.iterator(); }
  }

  static class Table extends HashMap<String, Integer> {
    @Override public Set<Map.Entry<String, Integer>> entrySet() { return Collections.unmodifiableSet(super.entrySet()); }
  }

  static class Range extends AbstractList<Integer> {
    public Integer get(int index) { return index; }
    public int size() { return 3; }
  }

  record Party(Set<String> members) implements Iterable<String> {
    public Iterator<String> iterator() { return members.iterator(); }
  }

  public static void loopsOverTheGamesOwnCollections(Scope stage) {
    Bag bag = new Bag();
    Collections.addAll(bag, "a", "b", "c");
    Table table = new Table();
    table.putAll(Map.of("x", 1, "y", 2));
    Party party = new Party(new TreeSet<>(Set.of("p", "q")));
    stage.start(() -> { bag.forEach(item -> { nextFrame(); log(item); }); for (String item : bag) { nextFrame(); log(item); } });
    stage.start(() -> { table.forEach((key, value) -> { nextFrame(); log(key); }); for (var entry : table.entrySet()) { nextFrame(); log(entry); } });
    stage.start(() -> { for (int n : new Range()) { nextFrame(); log(n); } party.forEach(name -> { nextFrame(); log(name); }); });
  }

  public static void loopsThatChangeTheirCollections(Scope stage) {
    Map<String, Integer> stock = new HashMap<>(Map.of("a", 1, "b", 2, "c", 3, "d", 4));
    stage.start(() -> {
      for (Iterator<Map.Entry<String, Integer>> all = stock.entrySet().iterator(); all.hasNext(); ) {
        Map.Entry<String, Integer> entry = all.next();
        nextFrame();
        if (entry.getValue() == 2) all.remove(); else entry.setValue(9);
        log(stock);
      }
      try { for (String key : stock.keySet()) { stock.put(key + key, 0); nextFrame(); } } catch (ConcurrentModificationException e) { log(stock); }
    });
  }

  interface Greeter { default Runnable greeting(String name) { return () -> log("hello " + name); } }

  static class Guest implements Greeter {
    final Runnable inField = () -> log("field");
    final Object anonymous = new Object() { @Override public String toString() { return "anonymous"; } };
    static Supplier<String> inInitializer = () -> "static";
  }

  public static void functionsFromEverySortOfPlace(Scope stage) {
    enum Mood { CALM { @Override Runnable act() { return () -> log(this); } }; abstract Runnable act(); }
    record Pair(int a, Mood b) {}
    Guest guest = new Guest();
    BiFunction<Integer, Mood, Pair> pair = Pair::new;
    IntFunction<int[]> array = int[]::new;
    Consumer<Object> print = System.out::print;
    Runnable serializable = (Runnable & java.io.Serializable) () -> log("serializable");
    Map<String, Integer> braces = new HashMap<>() { { put("one", 1); } };
    Supplier<String> inInitializer = Guest.inInitializer;
    List<Runnable> all = List.of(guest.inField, guest.greeting("Bo"), Mood.CALM.act(), serializable, () -> print.accept(""));
    stage.start(() -> {
      nextFrame();
      all.forEach(Runnable::run);
      Pair made = pair.apply(1, Mood.CALM);
      nextFrame();
      log(made + " " + array.apply(2).length + guest.anonymous + braces + inInitializer.get());
    });
  }
}
