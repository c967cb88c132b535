public class Main {
  public static void main(String[] args) {
    dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
    var coroutine = scheduler.start(() -> Walk.go());
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
    }
    coroutine.result();
    if (scheduler.frame() != Long.parseLong(args[0])) {
      throw new AssertionError("it took " + scheduler.frame() + " frames");
    }
  }
}
