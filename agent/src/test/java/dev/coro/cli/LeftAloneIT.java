package dev.coro.cli;

import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.MixinHost;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The classes that {@code weave} leaves as they are: mixins, and what the user excludes. */
class LeftAloneIT extends Commands {
  private static final String WORLD =
      """
      package game;
      public class World implements Runnable {
        public void run() { for (int i = 0; i < 3; i++) tick(); }
        void tick() { System.out.println("tick"); }
      }
      """;

  private static final String MOD =
      """
      package mod;
      import java.util.function.Consumer;
      public class Mod {
        public static final Scheduler SCHEDULER = new Scheduler();
        public static final Consumer<String> LOG = System.out::println;
        public static void begin() { SCHEDULER.start(() -> List.of(2).forEach(n -> script(n))); }
        public static void script(int n) { waitFrames(n); LOG.accept("woke in " + frame()); }
        public static void pause() { nextFrame(); }
      }
      """;

  private static final String MIXIN =
      """
      package mod.mixin;
      import java.util.function.Consumer;
      import mod.Mod;
      import org.spongepowered.asm.mixin.Mixin;
      import org.spongepowered.asm.mixin.injection.*;
      import org.spongepowered.asm.mixin.injection.callback.CallbackInfo;
      @Mixin(game.World.class)
      abstract class WorldMixin {
        @Inject(method = "run", at = @At("HEAD"))
        private void begin(CallbackInfo info) {
          Mod.LOG.accept("begin");
          new Consumer<String>() { public void accept(String s) { Mod.LOG.accept(s); } }.accept("in");
          Mod.begin();
        }
        @Inject(method = "tick", at = @At("TAIL"))
        private void afterTick(CallbackInfo info) { Mod.SCHEDULER.tick(1); }
        %s
      }
      """;

  @Test
  void aWovenModWithAMixinRuns() throws Exception {
    Path in = mod("");
    write(
        "in/mod.mixins.json",
        """
        {"required": true, "minVersion": "0.8", "package": "mod.mixin",
         "compatibilityLevel": "JAVA_17", "mixins": ["WorldMixin"]}
        """);
    Path out = weave(in, "mod.jar", at("game"), tool("sponge-mixin"));
    assertEquals(List.of("mod/Mod.class"), changed(in, out));

    assertPrinted(
        MixinHost.run(folder, "mod.mixins.json", "game.World", at("game"), out),
        "begin",
        "in",
        "tick",
        "tick",
        "woke in 2",
        "tick");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void f() { nextFrame(); }                                          | WorldMixin.f
          void f() { Mod.pause(); }                                          | WorldMixin.f
          void f() { Mod.SCHEDULER.start(() -> nextFrame()); }               | WorldMixin.f
          void f() { Mod.SCHEDULER.start(Mod::pause); }                      | WorldMixin.f
          void f() { Mod.SCHEDULER.start(Coroutines::nextFrame); }           | WorldMixin.f
          static class A { static class B { void f() { Mod.pause(); } } }    | WorldMixin$A$B.f
          """)
  void aMixinThatWaitsIsNamed(String member, String method) throws Exception {
    Path in = mod(member);
    Outcome outcome = coro("weave", in, at("out"), "-cp", path(at("game"), tool("sponge-mixin")));
    assertEquals(0, outcome.exit());
    assertContains(outcome.err(), "warning: mod.mixin." + method + " leads to a wait");
    assertEquals(1, outcome.err().lines().filter(line -> line.startsWith("warning")).count());
    assertEquals(List.of("mod/Mod.class"), changed(in, at("out")));
  }

  @Test
  void anExclusionMatchesWholeNames() throws Exception {
    String waits = "package %s; class %s { void f() { nextFrame(); } %s }";
    Path in =
        compile(
            "in",
            waits.formatted("a.tools", "One", ""),
            waits.formatted("a.tools.deep", "Two", ""),
            waits.formatted("a.toolshed", "Three", ""),
            waits.formatted("b", "Door", "class Knob { void f() { nextFrame(); } }"),
            waits.formatted("b", "Doorman", ""));
    coro("weave", in, at("out"), "--exclude", "a.tools.*", "--exclude=b.Door").quietLines();
    assertEquals(List.of("a/toolshed/Three.class", "b/Doorman.class"), changed(in, at("out")));
  }

  @Test
  void anExcludedClassIsNamedIfAWaitPassesThroughItOrItIsWovenAlready() throws Exception {
    Path in = compile("in", MAIN, GAME);
    assertContains(
        coro("weave", in, at("out"), "--exclude", "Game").err(),
        "through Game.play, which is excluded");
    assertContains(
        coro("check", weave(in, "whole"), "--exclude", "Game").err(),
        "Game is a mixin or is excluded, but has been woven before");
  }

  @ParameterizedTest
  @CsvSource({"''", "'a,verbose'", "a..b", "*"})
  void aMalformedExclusionIsRefused(String name) {
    Outcome outcome = coro("weave", "in", "out", "--exclude", name);
    assertEquals(2, outcome.exit());
    assertContains(outcome.err(), "Cannot exclude '" + name + "'");
  }

  private Path mod(String member) throws Exception {
    Path game = compile("game", WORLD);
    return compile("in", against(game, tool("sponge-mixin")), MOD, MIXIN.formatted(member));
  }

  private static List<String> changed(Path in, Path out) throws Exception {
    Map<String, String> after = content(out);
    List<String> changed = new ArrayList<>();
    content(in)
        .forEach(
            (name, before) -> {
              if (!before.equals(after.get(name))) {
                changed.add(name);
              }
            });
    return changed;
  }
}
