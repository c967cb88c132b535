package dev.coro.save;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.stage.SavedGames;
import dev.coro.testing.Jdk;
import java.lang.reflect.Field;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class FormatPageIT {
  /**
   * An edit of one of the runtime's waits that changes this list would void the saves that exist.
   */
  @Test
  void listsJustTheWaitingCallsThatTheRuntimeHas() throws Exception {
    Field games = Saves.class.getDeclaredField("GAMES");
    games.setAccessible(true);
    String listing = String.join("\n", ((SavedGames) games.get(null)).records().listing());
    String page = String.join("\n", Files.readAllLines(Jdk.ROOT.resolve("docs/save-format.md")));
    assertTrue(page.contains("```text\n" + listing + "\n```"), listing);
  }
}
