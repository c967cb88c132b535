package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code weave} keeps what a jar is besides its entries, and harms nothing round its output. */
class NothingLostIT extends Commands {
  private static final String LIBRARY =
      "package lib; public class Library { public static void pause() { waitFrames(4); } }";

  @ParameterizedTest
  @DisabledOnOs(OS.WINDOWS)
  @CsvSource({
    "libs/library.jar, libs/library.jar",
    "libs/library.jar, libs/*",
    "libs/library.jar, link/library.jar",
    "link/library.jar, libs/library.jar",
    "libs/library.jar, pointer.jar",
    "libs/own.jar, gone",
    "build/classes, build/classes",
    "build, build/classes",
    "build/classes/lib, build/classes"
  })
  void anOutputOnTheClassPathIsRefused(String out, String classPath) throws Exception {
    Path classes = compile("build/classes", LIBRARY);
    jar("libs/library.jar", "", classes);
    jar("libs/own.jar", "");
    jar("pointer.jar", "Class-Path: libs/library.jar");
    Files.createSymbolicLink(at("link"), at("libs"));
    Path in = jar("in.jar", "Class-Path: libs/own.jar", compile("in", GAME));
    Map<String, String> before = content(folder);

    Outcome outcome = coro("weave", in, at(out), "-cp", folder + File.separator + classPath);

    assertEquals(2, outcome.exit());
    assertContains(outcome.err(), "The output " + at(out), "on the class path", "would be lost");
    assertEquals(before, content(folder));
  }

  @Test
  void anOutputMayLieInAFolderOfTheClassPath() throws Exception {
    Path in = compile("in", GAME);
    Path classes = compile("classes", LIBRARY);
    Map<String, String> first = content(weave(in, "classes/out.jar", classes));
    assertEquals(first, content(weave(in, "classes/out.jar", classes)));
  }

  @Test
  void theManifestsClassPathIsRead() throws Exception {
    Path library = weave(compile("library", LIBRARY), "my libs/library.jar");
    String game = "class Game { static void play() { lib.Library.pause(); } }";
    Path in =
        jar(
            "in.jar",
            "Class-Path: my%20libs/library.jar",
            compile("in", against(library), MAIN, game));
    assertFrames(4, play(weave(in, "out.jar")));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLaunchScriptAndItsPermissionsAreKept() throws Exception {
    byte[] script =
        "#!/bin/sh\nexec \"$1\" -cp \"$0:$2\" Main\n# PK\3\4 is no entry here\n".getBytes(UTF_8);
    Path in = Files.write(at("game"), script);
    Path plain = jar("plain.jar", "", compile("in", MAIN, GAME));
    Files.write(in, Files.readAllBytes(plain), StandardOpenOption.APPEND);
    Files.setPosixFilePermissions(in, PosixFilePermissions.fromString("rwxr-x---"));

    Path out = weave(in, "out.jar");

    assertArrayEquals(script, Arrays.copyOf(Files.readAllBytes(out), script.length));
    assertEquals(Files.getPosixFilePermissions(in), Files.getPosixFilePermissions(out));
    assertFrames(3, Outcome.of(new ProcessBuilder(out.toString(), javaProgram(), AGENT_JAR + "")));
    assertArrayEquals(Files.readAllBytes(out), Files.readAllBytes(weave(out, "twice.jar")));
    assertContains(coro("weave", in, at("folder")).err(), "lacks the launch script");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aTerminatedWeaveLeavesNothing() throws Exception {
    compile("in", GAME);
    for (int i = 0; i < 200; i++) {
      try (RandomAccessFile sparse = new RandomAccessFile(at("in/" + i).toFile(), "rw")) {
        sparse.setLength(16 << 20);
      }
    }
    Path out = write("build/out.jar", "earlier");
    Process weaver =
        new ProcessBuilder(javaProgram(), "-jar", AGENT_JAR + "", "weave", "in", out + "")
            .directory(folder.toFile())
            .start();
    while (weaver.isAlive() && list(at("build")).size() == 1) {
      Thread.sleep(5);
    }
    weaver.destroy();

    assertNotEquals(0, weaver.waitFor());
    assertEquals(List.of(out), list(at("build")));
    assertEquals("earlier", Files.readString(out));
  }

  @ParameterizedTest
  @CsvSource({"in/Game.class", "library/lib/Library.class"})
  void aDamagedClassGivesNoRawError(String name) throws Exception {
    Path library =
        compile(
            "library",
            """
            package lib;
            public class Library {
              public static long each(Runnable work, long n) { List.of(1).forEach(i -> work.run()); return n; }
            }
            """);
    Path in =
        compile(
            "in",
            against(library),
            """
            class Game {
              double speed;
              long play(int[] steps, String name) {
                try {
                  for (int step : steps) speed += lib.Library.each(() -> waitFrames(step), 2L);
                } finally { System.out.println(name + speed); }
                return 1;
              }
            }
            """);
    byte[] sound = Files.readAllBytes(at(name));
    Random random = new Random(1);
    int noticed = 0;
    for (int i = 0; i < Integer.getInteger("coro.damages", 300); i++) {
      byte[] damaged = sound.clone();
      damaged[random.nextInt(damaged.length)] =
          (byte) random.nextInt(random.nextBoolean() ? 256 : 64);
      Files.write(at(name), damaged);
      Outcome outcome = coro("weave", in, at("out.jar"), "-cp", library);
      if (outcome.exit() != 0) {
        assertEquals(2, outcome.exit());
        assertContains(outcome.err(), at(name).getFileName().toString());
      }
      noticed += outcome.err().contains(at(name).getFileName().toString()) ? 1 : 0;
    }
    assertTrue(noticed > 0);
  }

  private static String javaProgram() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
