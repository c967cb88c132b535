package dev.coro.inspector;

import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.internal.inspect.Views;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads real recordings. */
class FlightEventsIT {
  private final Scheduler scheduler = new Scheduler();
  @TempDir Path folder;
  private int line;

  private void think() {
    nextFrame();
    line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    nextFrame();
    Scripts.burn(250);
  }

  private List<RecordedEvent> record(Runnable game, String type) throws IOException {
    Path file = folder.resolve("game.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      game.run();
      recording.dump(file);
    }
    return RecordingFile.readAllEvents(file).stream()
        .filter(event -> event.getEventType().getName().equals(type))
        .toList();
  }

  private void tick(int frames) {
    for (int i = 0; i < frames; i++) {
      scheduler.tick(0.1);
    }
  }

  @Test
  void aSlowResumeHasItsCoroutineAndLine() throws IOException {
    FlightEvents.emit(scheduler, Duration.ofMillis(250));
    scheduler.start(new Scripts()::count);
    Coroutine<Void> boss = scheduler.newScope().named("lair").start(this::think).named("boss");
    List<RecordedEvent> events =
        record(() -> tick(3), "dev.coro.SlowResume").stream()
            .filter(event -> event.getLong("frame") == 2)
            .toList();
    assertEquals(Coroutine.State.COMPLETED, boss.state());
    assertEquals(1, events.size(), events.toString());
    RecordedEvent event = events.get(0);
    assertEquals("boss in lair", event.getString("coroutine") + " in " + event.getString("scope"));
    assertEquals(getClass().getName() + ".think", event.getString("method"));
    assertEquals(line, event.getInt("line"));
    assertTrue(event.getDuration("selfTime").toMillis() >= 250);
  }

  @Test
  void eachFrameIsAnEventUntilItIsClosed() throws IOException {
    FlightEvents events = FlightEvents.emit(scheduler);
    scheduler.start(new Scripts()::count);
    Runnable game =
        () -> {
          scheduler.update(0.1); // with no endFrame
          tick(2);
          events.close();
          tick(2);
        };
    assertEquals(
        List.of("1:1", "2:1", "3:1"),
        record(game, "dev.coro.Frame").stream()
            .map(event -> event.getLong("frame") + ":" + event.getInt("coroutines"))
            .toList());
  }

  @Test
  void nobodyIsProfiledWithoutARecording() {
    FlightEvents.emit(scheduler);
    tick(1);
    assertNull(Views.runnerOf(scheduler).profiler);
    assertThrows(IllegalArgumentException.class, () -> FlightEvents.emit(scheduler, Duration.ZERO));
  }
}
