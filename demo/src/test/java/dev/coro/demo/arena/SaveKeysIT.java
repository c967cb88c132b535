package dev.coro.demo.arena;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import dev.coro.demo.arena.script.Director;
import dev.coro.demo.arena.script.Game;
import dev.coro.save.Snapshot;
import java.awt.Canvas;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The window's keys for saving, loading and rewinding, on a game in virtual time. */
class SaveKeysIT {
  private final Scheduler scheduler = new Scheduler();
  private final SavedGame saved = new SavedGame(scheduler, new Game(new Stage(), new Controls()));
  private Path file;
  private SaveKeys keys;

  @BeforeEach
  void beginTheFirstWave(@TempDir Path folder) {
    file = folder.resolve("arena.sav");
    keys = new SaveKeys(saved, file);
    scheduler.setErrorHandler((coroutine, failure) -> fail(failure));
    new Director(scheduler, saved.game().stage(), controls(), 1).start(false);
    tap(Key.CONFIRM);
    while (scheduler.frame() < 600) {
      scheduler.tick(1 / 60.0);
    }
  }

  @Test
  void aLoadedGamePlaysTheSameFramesAgain() {
    press(KeyEvent.VK_F5);
    play(1);
    assertEquals("SAVED", notice());
    play(120);
    assertNull(notice());
    List<String> first = state();

    press(KeyEvent.VK_F9);
    play(1);
    assertEquals("LOADED", notice());
    assertEquals(601, scheduler.frame());
    play(120);
    assertEquals(first, state());
  }

  @Test
  void aGameSavedInThePauseMenuLoadsPausedAndHearsTheKeys() {
    tap(Key.PAUSE);
    press(KeyEvent.VK_F5);
    play(1);
    tap(Key.PAUSE);
    press(KeyEvent.VK_F9);
    play(1);
    List<String> bodies = bodies();
    play(10);
    assertEquals(bodies, bodies());
    tap(Key.CONFIRM);
    play(10);
    assertNotEquals(bodies, bodies());
  }

  @Test
  void rewindingGoesBackWhileHeldAndTheSameFramesFollow() {
    play(120);
    List<String> first = state();
    press(KeyEvent.VK_R);
    play(31);
    assertEquals("REWIND", notice());
    assertEquals(660, scheduler.frame());

    keys.keyReleased(event(KeyEvent.VK_R));
    play(60);
    assertEquals(first, state());
  }

  @Test
  void rewindingStopsFiveSecondsBack() {
    play(360);
    press(KeyEvent.VK_R);
    play(180);
    assertEquals(666, scheduler.frame());
  }

  @Test
  void keysThatAreHeldDoNotTravelInTime() {
    controls().press(Key.LEFT);
    press(KeyEvent.VK_F5);
    play(12);
    controls().release(Key.LEFT);
    controls().press(Key.UP);
    press(KeyEvent.VK_R);
    play(1);
    assertEquals(Set.of(Key.UP), controls().hands().keys());
    press(KeyEvent.VK_F9);
    play(1);
    assertEquals(Set.of(Key.UP), controls().hands().keys());
  }

  @Test
  void theInspectorGoesBackPastALoadAndLeavesTheKeysAlone() {
    controls().press(Key.LEFT);
    Snapshot past = saved.snapshotOfPlay();
    List<String> first = state();
    press(KeyEvent.VK_F5);
    play(12);
    press(KeyEvent.VK_F9);
    play(12);
    controls().release(Key.LEFT);
    past.restore();
    assertEquals(first, state());
    assertEquals(Set.of(), controls().hands().keys());
  }

  @Test
  void aBadFileLeavesTheGameAsItWas() throws IOException {
    press(KeyEvent.VK_F9);
    play(1);
    assertEquals("CANNOT LOAD", notice());

    saved.save(file);
    byte[] whole = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(whole, whole.length / 2));
    press(KeyEvent.VK_F9);
    keys.advance(() -> {});
    saved.save(file);
    assertArrayEquals(whole, Files.readAllBytes(file));
  }

  @Test
  void aSaveThatFailsLeavesNoFileBehind() throws IOException {
    Files.createDirectories(file.resolve("in the way"));
    press(KeyEvent.VK_F5);
    play(1);
    assertEquals("CANNOT SAVE", notice());
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  void aNewSaveNeverWritesIntoTheOldFile() throws IOException {
    saved.save(file);
    byte[] old = Files.readAllBytes(file);
    Path sameFile = Files.createLink(file.resolveSibling("link"), file);
    play(1);
    saved.save(file);
    assertArrayEquals(old, Files.readAllBytes(sameFile));
    assertTrue(Files.mismatch(file, sameFile) >= 0);
  }

  private void play(int frames) {
    for (int i = 0; i < frames; i++) {
      keys.advance(() -> scheduler.tick(1 / 60.0));
    }
  }

  private void press(int code) {
    keys.keyPressed(event(code));
  }

  private static KeyEvent event(int code) {
    return new KeyEvent(new Canvas(), KeyEvent.KEY_PRESSED, 0, 0, code, KeyEvent.CHAR_UNDEFINED);
  }

  private void tap(Key key) {
    controls().press(key);
    controls().release(key);
  }

  private Controls controls() {
    return saved.game().controls();
  }

  private String notice() {
    return saved.game().stage().hud.notice;
  }

  private List<String> bodies() {
    return saved.game().stage().bodies.visible().stream()
        .map(body -> body.figure + " " + body.x + " " + body.y)
        .toList();
  }

  private List<String> state() {
    List<String> state = new ArrayList<>(bodies());
    state.add("frame " + scheduler.frame() + ", score " + saved.game().stage().hud.score);
    state.add(scheduler.coroutineCount() + " coroutines");
    return state;
  }
}
