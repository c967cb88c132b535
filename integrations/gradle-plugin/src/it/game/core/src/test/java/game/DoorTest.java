package game;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.junit.VirtualTime;
import org.junit.jupiter.api.Test;

@VirtualTime
class DoorTest {
  @Test
  void opens() {
    Door door = new Door();
    door.open();
    assertTrue(door.isOpen);
  }
}
