package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Calls and lambdas whose code is as it was. */
class UnchangedIT extends Versions {
  private static final String STORY =
      """
      enum Mood { CALM { void act() { nextFrame(); log("calm"); } }, WILD; void act() { log("wild"); } }
      interface Greeter { default Runnable greeting(String name) { return () -> log("hi " + name); } }
      long total = 1L << 40;
      final Supplier<StringBuilder> fresh = StringBuilder::new;
      final IntFunction<int[]> array = int[]::new;
      final Runnable marked = (Runnable & java.io.Serializable) () -> log(total);
      final List<Runnable> steps = new ArrayList<>();

      public void run() {
        boolean flag = true; char rune = 'x'; byte small = -3; float part = 0.5f; double whole = 2.5;
        Object thing = id(7);
        class Chant implements Runnable {
          class Verse { int lines = 2; }
          final Verse verse = new Verse();
          public void run() { nextFrame(); log("chant " + verse.lines++); }
        }
        StringBuilder notes = fresh.get();
        Consumer<String> note = notes::append;
        steps.add(new Chant());
        steps.add(Mood.CALM::act);
        steps.add(new Greeter() {}.greeting("Ann"));
        steps.add(() -> steps.set(0, new Runnable() {
          int uses;
          public void run() { Runnable inner = () -> { nextFrame(); log(rune + "" + uses++); }; inner.run(); }
        }));
        for (int round = 0; round < 2; round++) {
          for (Runnable step : steps.toArray(new Runnable[0])) {
            try { step.run(); } finally { nextFrame(); note.accept("."); }
          }
          total += 2 * new int[] {round, count(3)}[1] + new StringBuilder(count(1)).capacity();
          switch (Mood.values()[round]) { case WILD -> marked.run(); default -> log(array.apply(2).length); }
        }
        log(flag + " " + rune + small + part + whole + thing + thing.toString() + notes + total);
      }

      static int count(int left) { nextFrame(); return left == 0 ? 0 : 1 + count(left - 1); }
      """;

  @Test
  void goOnFromEveryFrameInAnotherLoader() throws Exception {
    assertGoOn(
        version(STORY),
        version("void first() { id((Runnable) () -> {}); id(new Object() {}); }\n\n" + STORY));
  }

  @Test
  void goOnWithAndWithoutTheNamesOfLocals() throws Exception {
    Version named = version(STORY);
    Version bare = version(STORY, "-g:none");
    assertGoOn(named, bare);
    assertGoOn(bare, named);
  }

  @Test
  @EnabledIfSystemProperty(named = "coro.otherJdk", matches = ".+")
  void goOnInTheClassesOfAnotherCompiler() throws Exception {
    Path javac = Path.of(System.getProperty("coro.otherJdk"), "bin", "javac");
    Path classes = folder.resolve("other");
    Path source = source("sources/other", sourceOf(STORY));
    Outcome.of(
            new ProcessBuilder(
                javac.toString(),
                "-g",
                "--release",
                "17",
                "-cp",
                Jdk.AGENT_JAR.toString(),
                "-d",
                classes.toString(),
                source.toString()))
        .quietLines();
    Version other = open(classes);
    Version own = version(STORY);
    assertGoOn(own, other);
    assertGoOn(other, own);
  }

  private static void assertGoOn(Version saving, Version loading) throws Exception {
    int frame = 0;
    while (!saving.play(frame).scheduler().isIdle()) {
      Running running = saving.play(frame++);
      byte[] data = running.save();
      assertArrayEquals(data, running.save());
      Restored restored = loading.load(data);
      assertEquals(List.of(), restored.changes());
      assertEquals(running.finish(), restored.finish(), "saved in frame " + frame);
    }
    assertTrue(frame > 20);
  }

  @Test
  void lambdaThatCapturesNothingIsTheOneThatItsSiteGives() throws Exception {
    String game =
        """
        static Runnable quiet() { return () -> {}; }
        static Runnable waiting() { return () -> nextFrame(); }
        public void run() { Runnable a = quiet(), b = waiting(); nextFrame(); log((a == quiet()) + " " + (b == waiting())); }
        """;
    assertEquals("true true", patchMembers(game, game).finish());
  }

  @Test
  void snapshotPutsAFrameBack() throws Exception {
    Running running =
        version(
                "public void run() { int[] n = {0}; Runnable add = () -> n[0]++; for (int i = 0; i < 4; i++) { nextFrame(); add.run(); log(i + \":\" + n[0]); } }")
            .play(1);
    Settings settings = running.version().settings().build();
    GraphSnapshot snapshot = Graphs.snapshot(settings, extensions(settings), running.roots());
    running.scheduler().tick(1);
    running.scheduler().tick(1);
    snapshot.restore();
    assertEquals("1:2 2:3 3:4", running.finish());
  }

  @Test
  void errorsNameTheCallAndTheLocal() throws Exception {
    Running running =
        version(
                "public void run() { Thread worker = new Thread(); Runnable go = () -> worker.start();\n nextFrame(); go.run(); }")
            .play(0);
    Refusal refusal = assertThrows(Refusal.class, running::save);
    assertContains(
        refusal.getMessage(),
        "Game.run(Game.java:7) > local go > a lambda in Game.run > captured worker: java.lang.Thread");
  }

  @Test
  void codeThatIsNotAllowedIsNeitherSavedNorLoaded() throws Exception {
    Version version =
        version(
            "public void run() { Other.idle(); } static class Other { static void idle() { nextFrame(); } }");
    Map<String, Object> call = Map.of("call", version.play(0).frames().get(0));
    Settings open = version.settings().build();
    SettingsBuilder closed = Settings.builder().allow("elsewhere").loader(version.loader());
    Refusal saving =
        assertThrows(
            Refusal.class, () -> Graphs.write(closed.build(), extensions(closed.build()), call));
    assertContains(saving.getMessage(), "game.Game$Other", "allow(\"game\")");
    byte[] data = Graphs.write(open, extensions(open), call);
    assertEquals(
        Refusal.Reason.FORBIDDEN,
        assertThrows(Refusal.class, () -> version.load(data, closed)).reason());
  }

  @Test
  void waitTakesOnlyAResultOfItsType() throws Exception {
    String game = "public void run() { log(size()); } long size() { nextFrame(); return 3; }";
    List<LoadedCall> calls = patchMembers(game, game).calls();
    assertEquals('J', calls.get(0).result());
    assertTrue(calls.get(1).accepts('J'));
    assertFalse(calls.get(1).accepts('I'));
    assertFalse(calls.get(1).accepts('V'));
  }
}
