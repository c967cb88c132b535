package dev.coro.linked;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.path;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Traces, starts by name, serialized lambdas, and classes that the linker has not seen. */
class AsUnderTheAgentIT extends Linking {
  private static final Path SOURCES = Jdk.ROOT.resolve("agent/src/test/resources/linked");

  @Test
  void aLinkedProgramPrintsTheSame() throws Exception {
    Path in = Jdk.compile(at("in"), Fixtures.files(SOURCES, ".java"));
    Path outside = Files.createDirectories(at("outside/vault")).getParent();
    for (String name : List.of("Mod.class", "vault/Safe.class", "vault/Safe$Key.class")) {
      Files.move(in.resolve(name), outside.resolve(name));
    }
    List<String> expected = java(AGENT, "-cp", path(in, outside), "Main").quietLines();
    assertContains(
        String.join("\n", expected),
        "the mod's own",
        "the mod's update",
        "proxy of run",
        "1 key",
        "descend:42, descend:39, descend:39",
        "long 97",
        "2 cues",
        "3 deserialized");
    assertEquals(expected, run(link(in, "out.jar", outside), outside));

    coro("link", in, at("android"), "--class-path", outside, "--for", "android").quietLines();
    Path main = at("android/Main.class"); // D8 takes this method out
    Files.writeString(
        main,
        Files.readString(main, ISO_8859_1).replace("$deserializeLambda$", "$deserializeLambdaX"),
        ISO_8859_1);
    assertEquals(expected, run(at("android"), outside));
  }
}
