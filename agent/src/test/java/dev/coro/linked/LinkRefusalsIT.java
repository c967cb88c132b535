package dev.coro.linked;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.frame.Contract;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only the linker refuses. {@code BadInputIT} has what it shares with {@code weave}. */
class LinkRefusalsIT extends Linking {
  @Test
  void aWovenClassOutsideTheLink() throws Exception {
    Path library = weave(compile("library", GAME), "woven");
    Path in = compile("in", against(library), MAIN);
    assertRefused(
        List.of("Game in ", "Move it from the class path to IN"),
        in,
        at("out.jar"),
        "-cp",
        library);
  }

  @Test
  void aLinkedProgram() throws Exception {
    Path linked = link(compile("in", MAIN, GAME), "linked.jar");
    assertRefused(List.of("linked.jar has been linked already"), linked, at("out.jar"));
    assertContains(coro("weave", linked, at("woven")).err(), "linked.jar has been linked already");

    Outcome underTheAgent = java(AGENT, "-cp", linked, "Main");
    assertEquals(2, underTheAgent.exit());
    assertContains(underTheAgent.err(), "has a linked program", "Leave out -javaagent");

    Map<String, byte[]> part = files(linked);
    part.keySet().removeIf(name -> name.startsWith("dev/"));
    assertRefused(List.of("Game", "has been linked already"), jar("part.jar", part), at("out.jar"));
  }

  @Test
  void aClassOfALaterContract() throws Exception {
    Path woven = weave(compile("in", GAME), "woven");
    replace(woven.resolve("Game.class"), Contract.MARKER + Contract.VERSION, Contract.MARKER + 9);
    assertRefused(List.of("Game cannot be linked", "version 9"), woven, at("out.jar"));
  }

  @Test
  void aClassThatIsWovenForARelocatedCopy() throws Exception {
    Path woven = weave(compile("in", GAME), "woven");
    replace(woven.resolve("Game.class"), "dev/coro/", "own/copy/");
    assertRefused(List.of("Game cannot be linked", "relocated"), woven, at("out.jar"));
  }

  @Test
  void aClassThatThisReleaseLacks() throws Exception {
    Path in = compile("in", MAIN, GAME);
    replace(in.resolve("Main.class"), "Scheduler", "Conductor");
    assertRefused(List.of("dev.coro.Conductor", "does not have"), in, at("out.jar"));
  }

  @Test
  void aToolThatNeedsTheDiagnosis() throws Exception {
    Path in =
        compile("in", "class Tool { Object o = dev.coro.internal.diagnose.RefusedWaits.class; }");
    assertRefused(List.of("Tool cannot be linked", "only works unlinked"), in, at("out.jar"));
  }

  @Test
  void aLaterInputThatHoldsTheOutput() throws Exception {
    String in = path(compile("one", GAME), compile("other", "class Idle {}"));
    assertRefused(List.of("is inside the input " + at("other")), in, at("other/out.jar"));
  }

  @Test
  void nothingButCoro() throws Exception {
    assertRefused(List.of("There is nothing to link"), AGENT_JAR, at("out.jar"));
  }

  @Test
  void misusedOptions() throws Exception {
    assertRefused(List.of("'ios'", "teavm and android"), "in", "out.jar", "--for", "ios");
    assertRefused(List.of("--for needs teavm or android"), "in", "out.jar", "--for");
    assertRefused(List.of("There is no option --saves"), "in", "out.jar", "--saves");
    assertRefused(List.of("OUT is missing"), "in");
  }

  private void assertRefused(List<String> message, Object... arguments) throws Exception {
    write("out.jar", "an earlier output");
    Map<String, String> before = content(folder);
    Outcome outcome = coro(Stream.concat(Stream.of("link"), Stream.of(arguments)).toArray());
    assertEquals(2, outcome.exit(), outcome.toString());
    assertContains(outcome.err(), message.toArray(String[]::new));
    assertEquals(before, content(folder));
  }

  /** Replaces a text in a class file with one of the same length. */
  private static void replace(Path file, String text, String other) throws Exception {
    Files.writeString(file, Files.readString(file, ISO_8859_1).replace(text, other), ISO_8859_1);
  }
}
