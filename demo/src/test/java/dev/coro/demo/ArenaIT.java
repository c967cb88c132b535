package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The arena, launched from the jar. */
class ArenaIT {
  @TempDir Path folder;

  @Test
  void oneSeedGivesOnePicture() throws Exception {
    byte[] first = Files.readAllBytes(screenshot("first.png", 7));
    assertArrayEquals(first, Files.readAllBytes(screenshot("again.png", 7)));
    assertFalse(Arrays.equals(first, Files.readAllBytes(screenshot("other.png", 8))));

    BufferedImage picture = ImageIO.read(folder.resolve("first.png").toFile());
    assertEquals(List.of(960, 600), List.of(picture.getWidth(), picture.getHeight()));
  }

  @Test
  void aGameLoadedInANewJvmGivesTheSamePicture() throws Exception {
    String save = folder.resolve("400.sav").toString();
    assertEquals(
        List.of("Saved the game in frame 400 to " + save),
        Launch.of("arena", "--seed", "1", "--save-at", "400", save).lines());
    Path loaded = folder.resolve("loaded.png");
    Launch.of("arena", "--load", save, "--frames", "900", "--screenshot", "" + loaded).lines();
    assertEquals(-1, Files.mismatch(screenshot("unbroken.png", 1), loaded));

    Launch.of("arena", "--load", save, "--frames", "399", "--screenshot", "" + loaded)
        .assertFails(2, "The save is of frame 400; give --frames that or more");
  }

  @Test
  void aFileThatIsNoSaveIsNamed() throws Exception {
    String file = Files.writeString(folder.resolve("notes.txt"), "buy milk").toString();
    Launch.of("arena", "--load", file).assertFails(1, "Cannot load a game from " + file);
  }

  @Test
  void withNoDisplayItSaysWhatToDo() throws Exception {
    Launch.withOptions(List.of("-Djava.awt.headless=true"), "arena")
        .assertFails(1, "no display", "--screenshot");
  }

  @Test
  void aFileThatCannotBeWrittenIsNamed() throws Exception {
    String taken = Files.createDirectory(folder.resolve("taken.png")).toString();
    Launch.of("arena", "--frames", "1", "--screenshot", taken)
        .assertFails(1, "Cannot save the screenshot", taken);
  }

  @Test
  void inspectWithNoDisplayPlaysItselfAndCanBeRecorded() throws Exception {
    Path file = folder.resolve("arena.jfr");
    Launch launch =
        Launch.withOptions(
            List.of("-Djava.awt.headless=true", "-XX:StartFlightRecording:filename=" + file),
            "arena",
            "--inspect",
            "--frames",
            "30");
    assertEquals(0, launch.exitCode(), launch.err());
    assertLinesMatch(List.of("coro inspector: http://.+/"), launch.err().lines().toList());
    assertEquals(
        30,
        RecordingFile.readAllEvents(file).stream()
            .filter(event -> event.getEventType().getName().equals("dev.coro.Frame"))
            .count());
  }

  /** Needs xvfb-run. */
  @Tag("full")
  @EnabledOnOs(OS.LINUX)
  @Test
  void playsInAWindowAndLetsTheJvmExit() throws Exception {
    assertEquals(List.of(), Launch.onVirtualDisplay("arena", "--frames", "120").lines());
  }

  private Path screenshot(String name, int seed) throws Exception {
    Path file = folder.resolve(name);
    Launch launch =
        Launch.of("arena", "--seed", "" + seed, "--frames", "900", "--screenshot", "" + file);
    assertLinesMatch(
        List.of("Saved frame 900 to .*: score [1-9]\\d*, [1-9]\\d* coroutines"), launch.lines());
    return file;
  }
}
