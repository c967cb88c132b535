package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Each refusal of weave and link has its message, exits with 2, and leaves every file as it was.
 */
class BadInputIT extends Commands {
  private static final byte[] TEXT = "some text".getBytes(UTF_8);

  /** The offsets of two fields in a record of a jar's central directory. */
  private static final int CHECKSUM = 16;

  private static final int INFLATED_SIZE = 24;

  @Test
  void aMissingInput() throws Exception {
    assertRefused(at("gone"), at("out"), "There is no folder or jar at " + at("gone"));
    Outcome launched = java("-jar", AGENT_JAR, "check", "gone");
    assertEquals(2, launched.exit());
    assertContains(launched.err(), "error: There is no folder or jar at gone");
  }

  @Test
  void aTruncatedJar() throws Exception {
    Path in = jar("in.jar", Map.of("level.txt", TEXT));
    Files.write(in, Arrays.copyOf(Files.readAllBytes(in), 50));
    assertRefused(in, at("out"), "in.jar cannot be read as a jar");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9, 200})
  void aTruncatedClass(int length) throws Exception {
    Path game = compile("in", GAME).resolve("Game.class");
    Files.write(game, Arrays.copyOf(Files.readAllBytes(game), length));
    assertRefused(at("in"), at("out"), "Game.class in " + at("in") + " is corrupt");
  }

  @Test
  void aClassThatIsMarkedAsAModule() throws Exception {
    Path idle = compile("in", GAME, "class Idle {}").resolve("Idle.class");
    byte[] bytes = Files.readAllBytes(idle);
    bytes[new ClassReader(bytes).header] |= (byte) (Opcodes.ACC_MODULE >> 8);
    Files.write(idle, bytes);
    assertRefused(at("in"), at("out"), "Idle.class in " + at("in") + " cannot be ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out", "out.jar"})
  void aFaultWhileWritingKeepsTheEarlierOutput(String out) throws Exception {
    Map<String, byte[]> entries = files(compile("in", GAME));
    entries.put("level.txt", TEXT);
    Path in = jar("in.jar", entries);
    weave(in, out);
    misstate(in, "level.txt", CHECKSUM, 1);
    assertRefused(in, at(out), "level.txt", "checksum is wrong");
  }

  @Test
  void aSignedJarCanOnlyBeChecked() throws Exception {
    Map<String, byte[]> entries = files(compile("in", GAME));
    entries.putAll(Map.of("META-INF/GAME.SF", TEXT, "META-INF/GAME.RSA", TEXT));
    Path in = jar("in.jar", entries);
    assertRefused(in, at("out.jar"), "is signed (META-INF/GAME.SF)", "then sign it");
    assertEquals(List.of(), coro("check", in).quietLines());
  }

  @ParameterizedTest
  @CsvSource({
    "build/in/out, is inside the input",
    "build/in/out.jar, is inside the input",
    "other/../build/in/out, is inside the input",
    "build/in, is the input",
    "build, holds the input"
  })
  void anOutputThatOverlapsTheInput(String out, String message) throws Exception {
    assertRefused(compile("build/in", GAME), at(out), message);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anOutputThatALinkPutsInsideTheInput() throws Exception {
    Path in = compile("in", GAME);
    assertRefused(in, Files.createSymbolicLink(at("link"), in).resolve("out"), "is inside");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../stray.txt", "a/../../stray.txt", "..\\stray.txt", "ABSOLUTE"})
  void anEntryThatWouldLandOutside(String name) throws Exception {
    Path in = jar("in.jar", Map.of(name.replace("ABSOLUTE", at("stray.txt").toString()), TEXT));
    assertRefused(in, at("a/b/out"), "stray.txt of " + in + " would lie outside the output");
  }

  @Test
  void anEntryPastTheLimitIsRefusedByItsStatedSize() throws Exception {
    Path in = jar("in.jar", Map.of("big.bin", TEXT));
    misstate(in, "big.bin", INFLATED_SIZE, (256 << 20) + 1);
    assertRefused(in, at("out"), "big.bin", "inflates past the limit of 256 MB");
  }

  @Test
  void entriesThatPassTheLimitTogether() throws Exception {
    Map<String, byte[]> entries = new TreeMap<>();
    for (int i = 0; i < 17; i++) {
      entries.put("part" + i + ".bin", TEXT);
    }
    Path in = jar("in.jar", entries);
    for (String name : entries.keySet()) {
      misstate(in, name, INFLATED_SIZE, 256 << 20);
    }
    assertRefused(in, at("out"), "inflates past the limit of 4 GB");
  }

  @Test
  void aClassPastItsLimit() throws Exception {
    Path in = jar("in.jar", Map.of("Big.class", TEXT));
    misstate(in, "Big.class", INFLATED_SIZE, (64 << 20) + 1);
    assertRefused(in, at("out"), "Big.class", "limit of 64 MB for a class");
  }

  @Test
  void anEntryThatUnderstatesItsSize() throws Exception {
    Path in = jar("in.jar", Map.of("big.bin", new byte[1 << 20]));
    misstate(in, "big.bin", INFLATED_SIZE, 10);
    assertRefused(in, at("out"), "big.bin", "inflates past its stated size");
  }

  @Test
  void anOutputThatHoldsOtherWork() throws Exception {
    Path in = compile("in", GAME);
    write("out/notes.txt", "mine");
    assertRefused(in, at("out"), "holds notes.txt", "would be lost");
    assertRefused(in, at("out/notes.txt"), "is a file, but not named *.jar");
  }

  @ParameterizedTest
  @CsvSource({
    "knit, There is no command 'knit'",
    "weave in, OUT is missing",
    "check in more, is one argument too many",
    "check in --fast, There is no option --fast",
    "check in --class-path, --class-path needs a path"
  })
  void aMisusedCommandPrintsTheUsage(String command, String message) {
    Outcome outcome = coro((Object[]) command.split(" "));
    assertEquals(2, outcome.exit());
    assertContains(outcome.err(), message, "Usage: ");
  }

  private void assertRefused(Path in, Path out, String... message) throws IOException {
    Map<String, String> before = content(folder);
    List<Path> paths = paths();
    for (String command : List.of("weave", "link")) {
      Outcome outcome = coro(command, in, out);
      assertEquals(2, outcome.exit(), outcome.toString());
      assertEquals(1, outcome.err().lines().count(), outcome.err());
      assertContains(outcome.err(), message);
      assertEquals(paths, paths());
      assertEquals(before, content(folder));
    }
  }

  private List<Path> paths() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }

  /** Changes a field of an entry's record in the central directory, which its name follows. */
  private static void misstate(Path jar, String name, int field, int value) throws IOException {
    byte[] bytes = Files.readAllBytes(jar);
    int start = new String(bytes, ISO_8859_1).lastIndexOf(name) - 46;
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(start + field, value);
    Files.write(jar, bytes);
  }
}
