import static dev.coro.Coroutines.*;

import dev.coro.*;
import dev.coro.save.Saves;
import java.util.*;
import java.util.function.IntSupplier;

/** Makes the weaver write each thing that contract 2 has added. Absent is deleted before that. */
public class Saved {
  static void note(Absent nothing) { nextFrame(); }

  void visit(String place) { waitSeconds(1); System.out.println(place); }

  void tour() {
    String unset = null;
    IntSupplier plain = () -> 7;
    label("start");
    for (String place : new ArrayList<>(List.of("gate", "well"))) visit(place);
    Iterator<Integer> down = new TreeSet<>(Set.of(1, 2)).descendingIterator();
    ListIterator<Integer> along = new ArrayList<>(List.of(3)).listIterator();
    nextFrame();
    System.out.println(unset + " " + plain.getAsInt() + " " + down.next() + " " + along.next());
    try { note(null); } catch (CannotYieldException e) { System.out.println("refused"); }
  }

  public static void main(String[] arguments) {
    Saves saves = Saves.builder().allow("Saved").build();
    Scheduler scheduler = new Scheduler();
    scheduler.start(new Saved()::tour);
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
      byte[] data = saves.save(scheduler, null);
      scheduler = new Scheduler();
      saves.load(data, scheduler, Object.class);
    }
  }
}

class Absent {}
