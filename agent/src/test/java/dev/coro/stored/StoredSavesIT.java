package dev.coro.stored;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.coro.Scheduler;
import dev.coro.internal.save.stage.SavedGames;
import dev.coro.save.Loaded;
import dev.coro.save.Saves;
import dev.coro.testing.Jdk;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What players have stored goes on loading. The files were written by the JDK in their names, from
 * classes that it had compiled. Never write them again: mend the code, or add a format.
 */
class StoredSavesIT {
  private static final Path STORED = Jdk.ROOT.resolve("agent/src/test/resources/saves");

  private final CompletableFuture<String> download = new CompletableFuture<>();
  private final Saves saves = Showcase.saves(download).build();

  /** It also leaves today's save in {@code target}, from where one of a new format is taken. */
  @Test
  void theGameItselfPlaysAsItDid() throws Exception {
    Showcase game = new Showcase(download);
    Path target = Jdk.ROOT.resolve("agent/target");
    Files.write(target.resolve("showcase.save"), saves.save(game.scheduler, game));
    Path played = Files.write(target.resolve("showcase.txt"), game.finish());
    assertIterableEquals(
        Files.readAllLines(STORED.resolve("showcase.txt")), Files.readAllLines(played));
  }

  @ParameterizedTest
  @ValueSource(strings = {"format1-jdk17.save", "format1-jdk25.save"})
  void aStoredSaveGoesOnToTheSameEnd(String file) throws Exception {
    Showcase.Calendar.year = 0;
    Loaded<Showcase> loaded =
        saves.load(Files.readAllBytes(STORED.resolve(file)), new Scheduler(), Showcase.class);
    assertEquals(List.of(), loaded.changes());
    assertIterableEquals(
        Files.readAllLines(STORED.resolve("showcase.txt")), loaded.root().finish());
  }

  /** The runtime's own waiting calls are in saves, by these names, numbers and values. */
  @Test
  void theRuntimesWaitsKeepTheirRecords() throws Exception {
    Field games = Saves.class.getDeclaredField("GAMES");
    games.setAccessible(true);
    List<String> records = ((SavedGames) games.get(null)).records().listing();
    Files.write(Jdk.ROOT.resolve("agent/target/records.txt"), records);
    assertIterableEquals(Files.readAllLines(STORED.resolve("format1-records.txt")), records);
  }
}
