import static dev.coro.Coroutines.*;

import dev.coro.*;

public class ThroughRelay {
  public static void main(String[] arguments) {
    Scheduler scheduler = new Scheduler();
    scheduler.start(() -> {
      try {
        int sum = Relay.repeat(3, round -> { nextFrame(); return 6 / round; });
        System.out.println(sum + " in frame " + frame());
      } catch (CannotYieldException e) {
        System.out.println(e.getMessage());
      }
    });
    while (!scheduler.isIdle()) scheduler.tick(1);
  }
}
