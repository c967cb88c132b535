import static org.junit.jupiter.api.Assertions.assertTrue;

class DoorTest {
  @org.junit.jupiter.api.Test
  void opens() {
    dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
    scheduler.start(() -> Door.open());
    scheduler.tick(1);
    assertTrue(Door.open);
  }
}
