package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A named module that opens nothing, woven and run from the module path with no agent. */
class WovenModuleIT extends Commands {
  @BeforeEach
  void compileModule() throws Exception {
    compile(
        "in",
        List.of("-p", AGENT_JAR.toString()),
        "module game { requires dev.coro; }",
        "package game;" + MAIN.replace("() -> Game.play()", "new game.rules.Game()"),
        "package game.rules; public class Game implements Routine {"
            + " public void run() { waitFrames(3); } }");
  }

  @Test
  void weavingOpensItsPackagesToTheRuntimeOnce() throws Exception {
    Path out = weave(at("in"), "game.jar");
    assertFrames(3, launch(out));
    assertEquals(content(out), content(weave(out, "again.jar")));
  }

  @Test
  void aModuleThatIsClosedAgainSaysWhatToOpen() throws Exception {
    Path out = weave(at("in"), "out");
    Files.copy(at("in/module-info.class"), out.resolve("module-info.class"), REPLACE_EXISTING);
    assertContains(
        launch(out).err(),
        "Game.run(Game.java:1) is in a package that its module does not open to coro",
        "opens <package> to dev.coro;");
  }

  private Outcome launch(Path module) throws Exception {
    return java("-p", path(AGENT_JAR, module), "-m", "game/game.Main");
  }
}
