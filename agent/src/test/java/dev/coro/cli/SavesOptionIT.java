package dev.coro.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A module of scripts is woven on its own, and only the module above it saves. */
class SavesOptionIT extends Commands {
  private static final String SCRIPTS =
      "package quests; public class Quest { public static void begin(Scope s) { s.start(() -> waitFrames(3)); } }";
  private static final String SAVING =
      """
      import dev.coro.save.*;
      public class Main {
        public static void main(String[] arguments) {
          Saves saves = Saves.builder().allow("quests").build();
          Scheduler before = new Scheduler(), after = new Scheduler();
          quests.Quest.begin(before);
          try { saves.load(saves.save(before, null), after, Object.class); }
          catch (SaveException e) { System.out.println(e.getMessage()); }
          while (!after.isIdle()) after.tick(1);
          System.out.println("frames " + after.frame());
        }
      }
      """;

  @Test
  void theOptionMakesItSavableAndTheErrorAsksForIt() throws Exception {
    Path scripts = compile("scripts", SCRIPTS);
    Path main = compile("main", against(scripts), SAVING);
    coro("weave", scripts, at("with"), "--saves").quietLines();
    assertEquals(List.of("frames 3"), play(at("with"), main).quietLines());
    assertContains(play(weave(scripts, "without"), main).out(), "Quest", "--saves");
  }
}
