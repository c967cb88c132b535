package game;

import static dev.coro.Coroutines.waitSeconds;

public class Door {
  boolean isOpen;

  void open() {
    waitSeconds(2);
    isOpen = true;
  }
}
