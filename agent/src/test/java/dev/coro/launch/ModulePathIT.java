package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.RUNTIME_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Named modules, which open nothing. */
class ModulePathIT extends Workspace {
  private Path lib;
  private Path app;

  @BeforeEach
  void compileModules() throws IOException {
    lib =
        compile(
            "lib",
            List.of("-p", AGENT_JAR.toString()),
            "module lib { requires static dev.coro; exports lib; }",
            Game.LIBRARY);
    app =
        compile(
            "app",
            List.of("-p", path(AGENT_JAR, lib)),
            "module app { requires dev.coro; requires lib; }",
            Game.MAIN);
  }

  @Test
  void withTheAgentsJarAsTheModule() throws Exception {
    String modules = path(AGENT_JAR, app, jar("lib.jar", "", lib));
    assertEquals(Game.OUTPUT, java(AGENT, "-p", modules, "-m", "app/app.Main").quietLines());
  }

  @Test
  void withTheRuntimesJarAsTheModule() throws Exception {
    String modules = path(RUNTIME_JAR, app, lib);
    assertEquals(Game.OUTPUT, java(AGENT, "-p", modules, "-m", "app/app.Main").quietLines());
  }

  @Test
  void aModuleThatDoesNotKnowCoroUnderAProgramOnTheClassPath() throws Exception {
    assertEquals(
        Game.OUTPUT,
        java(AGENT, "-p", lib, "--add-modules", "lib", "-cp", app, "app.Main").quietLines());
  }

  @ParameterizedTest
  @ValueSource(strings = {"OneLoader", "ManyLoaders"})
  void inALayerThatIsMadeLater(String loaders) throws Exception {
    Path host =
        compile(
            "host",
            """
            import java.lang.module.*;
            import java.nio.file.Path;
            public class Host {
              public static void main(String[] args) throws Exception {
                ModuleFinder finder = ModuleFinder.of(Path.of("app"), Path.of("lib"));
                Configuration modules =
                    ModuleLayer.boot().configuration().resolve(finder, ModuleFinder.of(), Set.of("app"));
                ModuleLayer.Controller layer = ModuleLayer.defineModulesWith%s(
                    modules, List.of(ModuleLayer.boot()), Host.class.getClassLoader());
                Module app = layer.layer().findModule("app").orElseThrow();
                layer.addExports(app, "app", Host.class.getModule());
                Class.forName(app, "app.Main").getMethod("main", String[].class).invoke(null, (Object) args);
              }
            }
            """
                .formatted(loaders));
    assertEquals(
        Game.OUTPUT,
        java(AGENT, "-p", AGENT_JAR, "--add-modules", "dev.coro", "-cp", host, "Host")
            .quietLines());
  }
}
