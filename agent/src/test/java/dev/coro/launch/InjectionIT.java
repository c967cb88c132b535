package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.util.CheckClassAdapter;

/** What Mixin or JaCoCo puts into a class that is woven already takes effect, or is warned of. */
class InjectionIT extends WovenWorkspace {
  private static final String GAME =
      """
      package game;
      public class Main {
        PLAY
        public static void main(String[] args) {
          play(() -> { new Door().open(); new Door().open(); new Gate().open(); new Wall().stand(); });
        }
      }
      class Door { void open() { nextFrame(); } }
      class Gate { void open() { nextFrame(); } }
      class Wall { void stand() { nextFrame(); } }
      """;

  private static final String MIXINS =
      """
      package mod;
      import org.spongepowered.asm.mixin.*;
      import org.spongepowered.asm.mixin.injection.*;
      import org.spongepowered.asm.mixin.injection.callback.*;
      @Mixin(targets = "game.Door") class Injects {
        @Inject(method = "open", at = @At("HEAD")) void creak(CallbackInfo info) { System.out.println("creak"); }
      }
      @Mixin(targets = "game.Gate") class Overwrites { @Overwrite void open() { System.out.println("stuck"); } }
      @Mixin(targets = "game.Wall") class Adds { public int height() { return 3; } }
      """;

  @Test
  void mixin() throws Exception {
    String libraries = path(tool("sponge-mixin"));
    for (Class<?> asm :
        List.of(
            ClassReader.class,
            ClassNode.class,
            Remapper.class,
            Analyzer.class,
            CheckClassAdapter.class)) {
      libraries = path(libraries, Jdk.locationOf(asm));
    }
    Path source = Jdk.ROOT.resolve("agent/src/test/resources/launch/injection/ModLoader.java");
    Path host = Jdk.compile(folder.resolve("host"), List.of(source), "-cp", libraries);
    String services = "host/META-INF/services/org.spongepowered.asm.service.";
    write(services + "IMixinService", "ModLoader$Service");
    write(services + "IGlobalPropertyService", "ModLoader$Blackboard");
    write(
        "host/mixins.json",
        """
        {"required": true, "minVersion": "0.8", "package": "mod", "compatibilityLevel": "JAVA_8",
         "mixins": ["Injects", "Overwrites", "Adds"]}
        """);
    compile("host", List.of("--release", "8", "-cp", path(AGENT_JAR, libraries)), MIXINS);
    Path game = weave(compile("game", GAME));
    String classPath = path(host, libraries, AGENT_JAR);

    Outcome alone = java("-cp", classPath, "ModLoader", game);
    assertPrinted(alone, "frames 4");
    assertEquals(2, warnings(alone).size(), alone.err());
    assertContains(warnings(alone).get(0), "Mixin has changed game.Door", "$creak]", "skipped");
    assertContains(warnings(alone).get(1), "Mixin has changed game.Gate", "[open]");

    Outcome rewoven = java(AGENT, "-cp", classPath, "ModLoader", game);
    assertPrinted(rewoven, "creak", "creak", "stuck", "frames 3");
    assertEquals(List.of(), warnings(rewoven));
  }

  @Test
  void jacoco() throws Exception {
    String jacoco = "-javaagent:" + tool("org.jacoco.agent") + "=includes=game.Door:game.Old";
    Path game =
        compile(
            "game",
            GAME.replace("new Wall().stand();", "new Wall().stand(); Old.go();"),
            "package game; class Old { static void go() { nextFrame(); } }");
    compile(
        "game",
        List.of("--release", "8"),
        "package game; class Old { static void go() { nextFrame(); } }");
    String classPath = path(weave(game), AGENT_JAR);
    Outcome alone = java(jacoco, "-cp", classPath, "game.Main");
    assertPrinted(alone, "frames 5");
    assertEquals(2, warnings(alone).size(), alone.err());
    assertContains(alone.err(), "instrumented game.Door after", "instrumented game.Old after");
    assertEquals(
        List.of("frames 5"), java(jacoco, AGENT, "-cp", classPath, "game.Main").quietLines());
  }

  @Test
  void probesFromBeforeTheWeavingAreInTheTwins() throws Exception {
    Path game = compile("game", GAME);
    java("-jar", tool("org.jacoco.cli"), "instrument", game, "--dest", "probed").quietLines();
    String classPath = path(weave(folder.resolve("probed")), AGENT_JAR, tool("org.jacoco.agent"));
    assertEquals(List.of("frames 4"), java("-cp", classPath, "game.Main").quietLines());
  }
}
