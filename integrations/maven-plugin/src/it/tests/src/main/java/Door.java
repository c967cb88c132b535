public class Door {
  public static boolean open;

  public static void open() {
    dev.coro.Coroutines.nextFrame();
    open = true;
  }
}
