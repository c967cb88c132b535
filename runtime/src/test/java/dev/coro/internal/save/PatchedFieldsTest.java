package dev.coro.internal.save;

import static dev.coro.internal.save.Trips.*;
import static dev.coro.internal.save.format.Refusal.Reason.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatchedFieldsTest {
  @TempDir Path directory;

  /** Compiles the members of a class {@code game.Game}. */
  private SettingsBuilder version(String members) throws IOException {
    Path classes = Files.createTempDirectory(directory, "version");
    Path source =
        Files.writeString(
            classes.resolve("Game.java"), "package game; public class Game {" + members + "}");
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()));
    return Settings.builder()
        .allow("game")
        .loader(new URLClassLoader(new URL[] {classes.toUri().toURL()}));
  }

  private static Class<?> game(SettingsBuilder version) throws Exception {
    return version.build().loader().loadClass("game.Game");
  }

  private byte[] saved(String members) throws Exception {
    SettingsBuilder version = version(members);
    return save(version, game(version).getConstructor().newInstance());
  }

  @Test
  void fieldsWidenGoAndTakeTheirConstants() throws Exception {
    byte[] data = saved("int gold = 5; Pet pet = new Pet(); static class Pet {}");
    SettingsBuilder now =
        version(
            """
        long gold; int lives = 3; char rank = 'c'; double luck = 0.5; String title, motto = "on";
        Game() { switch (lives) { case 1, 2, 3 -> gold = 1; case 900 -> gold = 2; } }
        Game(int unused) { this(); }
        public String toString() { return gold + " " + lives + rank + luck + title + motto; }
        """);
    LoadedGraph loaded = Graphs.read(now.build(), List.of(), data);
    assertEquals("5 3c0.5nullon", loaded.roots().get("root").toString());
    assertEquals(7, loaded.changes().size());
    assertTrue(
        loaded
            .changes()
            .containsAll(
                List.of(
                    "field Game.gold was int, and is now long",
                    "field Game.pet was removed",
                    "field Game.lives was added, and is 3")));
  }

  @Test
  void anyOtherFieldNeedsAMigration() throws Exception {
    byte[] data = saved("int gold = 5;");
    for (String members :
        List.of(
            "String gold;",
            "short gold;",
            "Object purse = new Object();",
            "int purse; Game(boolean rich) { if (rich) purse = 1; }",
            "int purse; Game() { purse = 1; } Game(int i) { purse = 2; }")) {
      SettingsBuilder now = version(members);
      refused(INCOMPATIBLE, () -> load(now, data), "field(Game.class");
    }
    SettingsBuilder now = version("String gold; public String toString() { return gold; }");
    assertEquals(
        "5 coins",
        load(now.field(game(now), "gold", old -> old.get("gold") + " coins"), data).toString());
  }

  @Test
  void renamedCarriesClassesFieldsEnumConstantsAndConstants() throws Exception {
    byte[] data =
        saved(
            """
        record Sword(int edge) {} enum Mood { SAD } static class Old { static final Object KEY = new Object(); }
        Object[] things = {new Sword(9), Mood.SAD, Old.KEY};
        """);
    SettingsBuilder now =
        version(
            """
        record Blade(long edge) {} enum Mood { GLUM } static final Object TOKEN = "token".chars();
        Object[] items; public String toString() { return items[0] + " " + items[1] + " " + (items[2] == TOKEN); }
        """);
    refused(
        INCOMPATIBLE,
        () -> load(now.renamed("game.Game#things", "game.Game#items"), data),
        "Game.things",
        "Sword");
    refused(
        INCOMPATIBLE, () -> load(now.renamed("game.Game$Sword", "game.Game$Blade"), data), "SAD");
    refused(
        INCOMPATIBLE,
        () -> load(now.renamed("game.Game$Mood#SAD", "game.Game$Mood#GLUM"), data),
        "KEY");
    assertEquals(
        "Blade[edge=9] GLUM true",
        load(now.renamed("game.Game$Old#KEY", "game.Game#TOKEN"), data).toString());
  }
}
