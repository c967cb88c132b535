package dev.coro.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** In a woven build too, a save knows an anonymous class by its code. */
class WovenLocalClassesIT extends Commands {
  /** Saves a new game if there is no save yet, and else loads that and plays it to the end. */
  private static final String SAVING =
      """
      import dev.coro.save.*; import java.nio.file.*;
      public class Main {
        public static void main(String[] arguments) throws Exception {
          Saves saves = Saves.builder().allow("quests").build();
          Scheduler scheduler = new Scheduler();
          Path file = Path.of("game.save");
          if (Files.exists(file)) {
            saves.load(Files.readAllBytes(file), scheduler, Object.class);
            while (!scheduler.isIdle()) scheduler.tick(1);
          } else {
            quests.Quest.begin(scheduler);
            Files.write(file, saves.save(scheduler, null));
          }
        }
      }
      """;

  private static final String QUEST =
      """
      package quests;
      public class Quest {
        static Runnable[] rewards() {
          Runnable[] all = new Runnable[2];
          int next = 0;
          all[next++] = new Runnable() { public void run() { System.out.println("%s"); } };
          all[next++] = new Runnable() { public void run() { System.out.println("%s"); } };
          return all;
        }
        public static void begin(Scope scope) {
          Runnable reward = rewards()[0];
          scope.start(() -> { nextFrame(); reward.run(); });
        }
      }
      """;

  @Test
  void aPatchMaySwapTwoOfThem() throws Exception {
    play(weave(version("old", "gold", "curse"), "old-woven")).quietLines();
    Path patched = weave(version("new", "curse", "gold"), "new-woven");
    assertEquals(List.of("gold"), play(patched).quietLines());
    assertEquals(content(patched), content(weave(patched, "again")));
  }

  @Test
  void aSaveMadeUnderTheAgentLoads() throws Exception {
    Path classes = version("classes", "gold", "curse");
    java("-javaagent:" + Jdk.AGENT_JAR, "-cp", classes, "Main").quietLines();
    assertEquals(List.of("gold"), play(weave(classes, "woven")).quietLines());
  }

  private Path version(String name, String first, String second) throws IOException {
    return compile(name, SAVING, QUEST.formatted(first, second));
  }
}
