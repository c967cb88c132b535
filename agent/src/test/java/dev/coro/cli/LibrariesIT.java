package dev.coro.cli;

import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library through which a wait is reached is named, no other is, and the advice works. */
class LibrariesIT extends Commands {
  private static final String REAL =
      path(tool("gdx"), tool("gdx-ai"), tool("ashley"), tool("kotlin-stdlib"));

  private static final String GUARD =
      """
      import com.badlogic.gdx.ai.fsm.*;
      import com.badlogic.gdx.ai.msg.Telegram;
      class Guard implements State<String> {
        public void enter(String name) { waitFrames(1); }
        public void update(String name) {}
        public void exit(String name) {}
        public boolean onMessage(String name, Telegram telegram) { return false; }
        static StateMachine<String, Guard> machine = new DefaultStateMachine<>("guard");
      }
      """;

  private static final String MOVER =
      """
      import com.badlogic.ashley.core.*;
      import com.badlogic.ashley.systems.IteratingSystem;
      class Mover extends IteratingSystem {
        Mover() { super(Family.all().get()); }
        protected void processEntity(Entity entity, float delta) { waitFrames(10); }
        static Engine engine() {
          Engine engine = new Engine();
          engine.addSystem(new Mover());
          engine.addEntity(new Entity());
          engine.addEntity(new Entity());
          return engine;
        }
      }
      """;

  private static final String WORDS =
      """
      import kotlin.collections.CollectionsKt;
      import kotlin.jvm.functions.Function1;
      class Words {
        static String join(Function1<Integer, CharSequence> word) {
          return CollectionsKt.joinToString(List.of(1, 2), ",", "", "", -1, "", word);
        }
        static CharSequence slowly(int n) { waitFrames(100); return "n" + n; }
      }
      """;

  private static final String ENGINE =
      """
      import java.util.function.*;
      public class Engine {
        private Runnable kept;
        public Engine() {}
        public Engine(Runnable kept) { this.kept = kept; }
        public void fire() { kept.run(); }
        public static void now(Runnable work) { if (work != null) work.run(); }
        public static void orElse(Runnable work, boolean off) { now(off ? null : work); }
        public static void each(Consumer<Integer> work) { List.of(1).forEach(work); }
        public static void wrapped(Runnable work) { each(n -> work.run()); }
        public static synchronized void locked(Runnable work) { work.run(); }
        public static void hold(Object thing) { String.valueOf(thing); }
        public static void visit(Visitor visitor) { visitor.visit(); }
        public static void pause() { nextFrame(); }
        public void render() {}
        public interface Visitor { void visit(); }
      }
      """;

  @Test
  void realLibrariesAreNamedAndWorkOnceTheyAreWoven() throws Exception {
    Path in =
        realGame(
            "Guard.machine.changeState(new Guard()); Mover.engine().update(1);"
                + " Words.join(Words::slowly);");
    Outcome checked = coro("check", in, "--class-path", REAL);
    Outcome woven = coro("weave", in, at("game.jar"), "--class-path", REAL);

    assertEquals(new Outcome(0, "", woven.err()), checked);
    assertEquals(0, woven.exit());
    assertEquals(3, warningsIn(woven).size(), woven.err());
    assertContains(
        woven.err(),
        "fsm.DefaultStateMachine.changeState",
        " in " + tool("gdx-ai").toRealPath(),
        "run weave with gdx-ai.jar as IN, and with " + in,
        "core.Engine.update in " + tool("ashley").toRealPath(),
        "at Mover.processEntity(Mover.java:5)",
        "at com.badlogic.ashley.systems.IteratingSystem.update(",
        "CollectionsKt.joinToString in " + tool("kotlin-stdlib").toRealPath());

    for (String library : List.of("gdx-ai", "ashley", "kotlin-stdlib")) {
      Outcome outcome =
          coro("weave", tool(library), at(library + ".jar"), "-cp", path(at("game.jar"), REAL));
      assertEquals(List.of(), warningsIn(outcome));
    }
    String shipped = path(tool("gdx"), at("gdx-ai.jar"), at("ashley.jar"), at("kotlin-stdlib.jar"));
    assertFrames(221, play(at("game.jar"), shipped));
    assertEquals(List.of(), coro("check", in, "--class-path", shipped).quietLines());
  }

  @Test
  void realLibrariesThatNoWaitPassesThroughAreNotNamed() throws Exception {
    Path in =
        realGame(
            """
            kotlin.jvm.functions.Function1<Integer, CharSequence> slow = Words::slowly;
            slow.invoke(1);
            Words.join(n -> "quick");
            Runnable pause = () -> nextFrame();
            var array = new com.badlogic.gdx.utils.Array<Runnable>();
            array.add(pause);
            array.forEach(work -> work.run());
            new com.badlogic.gdx.scenes.scene2d.Actor().act(1);
            new Guard().enter(array.toString());
            Guard.machine.update();
            Mover.engine().getEntities();
            """);
    assertEquals(List.of(), coro("check", in, "--class-path", REAL).quietLines());
  }

  @Test
  void aLazySequenceIsNamed() throws Exception {
    Path in =
        realGame(
            """
            Mover.engine();
            Words.join(null);
            var numbers = kotlin.collections.CollectionsKt.asSequence(List.of(1));
            kotlin.sequences.SequencesKt.toList(
                kotlin.sequences.SequencesKt.map(numbers, Words::slowly));
            """);
    List<String> warnings = warningsIn(coro("check", in, "-cp", REAL));
    assertEquals(1, warnings.size(), warnings::toString);
    assertContains(warnings.get(0), "through kotlin.sequences.SequencesKt___SequencesKt.toList in");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void f() { Engine.now(() -> nextFrame()); }                               | now
          void f() { Engine.now(Coroutines::nextFrame); }                           | now
          void f() { Engine.now(new Pause()); }                                     | now
          void f() { Engine.now(PAUSE); }                                           | now
          void f() { Engine.orElse(PAUSE, false); }                                 | orElse
          void f() { Engine.each(n -> nextFrame()); }                               | each
          void f() { Engine.wrapped(PAUSE); }                                       | wrapped
          Engine e = new Engine(new Pause()); void f() { e.fire(); }                | fire
          Engine.Visitor v = () -> nextFrame(); void f(Game g) { Engine.visit(v); } | visit
          void f() { Engine.pause(); }                                              | pause
          void f() { Engine.now(() -> {}); Engine.now(null); }                      |
          void f(Runnable unknown) { Engine.now(unknown); new Engine().fire(); }    |
          void f() { Engine.hold(PAUSE); new Engine().fire(); }                     |
          Engine.Visitor v = () -> nextFrame(); void f() { Engine.visit(() -> {}); }|
          void f() { Engine.locked(new Pause()); }                                  |
          void f() { Engine.now(() -> { if (canYield()) nextFrame(); }); }          |
          void f(Scope s) { Engine.now(() -> s.start(() -> nextFrame())); }         |
          public void render() { Engine.now(PAUSE); }                               |
          """)
  void onlyWhatAWaitCanPassThroughIsNamed(String members, String method) throws Exception {
    Path engine = compile("engine", ENGINE);
    String game =
        """
        class Game extends Engine {
          static final Runnable PAUSE = () -> nextFrame();
          static class Pause implements Runnable { public void run() { nextFrame(); } }
          %s
        }
        """;
    Outcome outcome =
        coro("check", compile("in", against(engine), game.formatted(members)), "-cp", engine);
    if (method == null) {
      assertEquals(List.of(), outcome.quietLines());
    } else {
      assertContains(outcome.err(), "through Engine." + method + " in " + engine.toRealPath());
    }
  }

  @Test
  void aCallbackCountsThoughAClassThatNeverWaitsHandsItOver() throws Exception {
    Path engine = compile("engine", ENGINE);
    Path in =
        compile(
            "in",
            against(engine),
            "class Pause implements Runnable { public void run() { nextFrame(); } }",
            "class Setup { static Engine engine = new Engine(new Pause()); }",
            "class Game { void f() { Setup.engine.fire(); } }");
    assertContains(coro("check", in, "-cp", engine).err(), "through Engine.fire in ");
  }

  @Test
  void aLibraryThatWasWovenWithoutTheGameIsStillNamed() throws Exception {
    Path engine = weave(compile("engine", ENGINE), "engine.jar");
    String game = "class Game { void f() { Engine.pause(); Engine.now(() -> nextFrame()); } }";
    Outcome outcome = coro("check", compile("in", against(engine), game), "-cp", engine);
    assertContains(outcome.err(), "through Engine.now in ");
  }

  @Test
  void missingTypesAreReportedInOneWarning() throws Exception {
    Path engine = compile("engine", ENGINE, "public class Named {}");
    Path in =
        compile(
            "in",
            against(engine),
            "class Game { Named named; void f() { Engine.pause(); } }",
            "class Walk implements Engine.Visitor { public void visit() {} }");
    for (Outcome outcome : List.of(coro("check", in), coro("weave", in, at("out")))) {
      assertEquals(0, outcome.exit());
      assertEquals(1, warningsIn(outcome).size());
      assertContains(
          outcome.err(), "Cannot find Engine (used by Game), Engine$Visitor (used by Walk).");
      assertFalse(outcome.err().contains("Named"));
    }
  }

  private Path realGame(String body) throws Exception {
    String game = "class Game { static void play() { " + body + " } }";
    return compile("in", against(REAL), MAIN, GUARD, MOVER, WORDS, game);
  }

  private static List<String> warningsIn(Outcome outcome) {
    return outcome.err().lines().filter(line -> !line.startsWith(" ")).toList();
  }
}
