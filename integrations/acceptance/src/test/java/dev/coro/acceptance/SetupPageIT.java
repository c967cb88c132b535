package dev.coro.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows each recipe of docs/setup.md in a new project, with nothing but the page's own text. */
@Tag("full")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the page's commands are for a POSIX shell")
class SetupPageIT {
  private Path project;
  private List<String> greeting;

  @BeforeEach
  void writeTheProgram(@TempDir Path folder) throws Exception {
    project = folder.resolve("my game");
    greeting = Recipe.under("A program to try").writeTo(project).text("text").lines().toList();
  }

  private List<String> follow(String heading) throws Exception {
    return Recipe.under(heading).follow(project);
  }

  private static List<String> afterWeaving(List<String> lines) {
    assertTrue(lines.get(0).startsWith("Wrote "), lines::toString);
    return lines.subList(1, lines.size());
  }

  private void assertTheTestPassed(String reports) throws Exception {
    String report = Files.readString(project.resolve(reports + "/TEST-example.MainTest.xml"));
    for (String count : List.of("tests=\"1\"", "skipped=\"0\"", "failures=\"0\"", "errors=\"0\"")) {
      assertTrue(report.contains(count), report);
    }
  }

  @Nested
  class Maven {
    @BeforeEach
    void writeThePom() throws Exception {
      Recipe.under("Maven").writeTo(project);
    }

    @Test
    void underTheAgentAndFromAnIde() throws Exception {
      assertEquals(greeting, follow("Maven: under the agent"));

      String option = Recipe.under("An IDE").text("text").strip();
      String classPath = Jdk.path("target/classes", Installation.artifact("coro-agent", ".jar"));
      assertEquals(
          greeting, Jdk.java(project, option, "-cp", classPath, "example.Main").quietLines());
    }

    @Test
    void woven() throws Exception {
      assertEquals(greeting, follow("Maven: woven"));
    }

    @Test
    void linked() throws Exception {
      assertEquals(greeting, follow("Maven: linked"));
    }

    @Test
    void inATest() throws Exception {
      Recipe.under("JUnit").writeTo(project);
      follow("Maven: tests");
      assertTheTestPassed("target/surefire-reports");
    }

    @Test
    void inKotlin() throws Exception {
      Recipe recipe = Recipe.under("Kotlin");
      assertEquals(recipe.text("text").lines().toList(), recipe.follow(project));
    }

    @Test
    void asASingleJar() throws Exception {
      assertEquals(greeting, follow("A single jar with no flag"));
    }
  }

  @Nested
  class Gradle {
    @BeforeEach
    void writeTheBuild() throws Exception {
      Installation.assumeGradle();
      Recipe.under("Gradle").writeTo(project);
    }

    @Test
    void underTheAgentAndInATest() throws Exception {
      assertEquals(greeting, follow("Gradle: under the agent"));

      Recipe.under("JUnit").writeTo(project);
      follow("Gradle: tests");
      assertTheTestPassed("build/test-results/test");
    }

    @Test
    void wovenAndLinked() throws Exception {
      assertEquals(greeting, follow("Gradle: woven"));
      assertEquals(greeting, follow("Gradle: linked"));
    }

    @Test
    void withTheReleasedRecipesInPlaceOfThePlugin() throws Exception {
      Files.delete(project.resolve("build.gradle"));
      Files.delete(project.resolve("settings.gradle"));
      Installation.copy(Jdk.ROOT.resolve("integrations/gradle-plugin/src/it/released"), project);
      Recipe.under("JUnit").writeTo(project);
      String gradle = "gradle -q -PcoroVersion=" + Installation.VERSION;
      List<String> lines = Installation.run(project, gradle + " test run ship");
      assertEquals(greeting, lines.subList(0, greeting.size()));
      assertTheTestPassed("build/test-results/test");
      assertEquals(greeting, Installation.run(project, "java -cp 'build/game/*' example.Main"));
    }
  }

  @Test
  void aServerLoadsAWovenPlugin() throws Exception {
    Files.copy(Installation.artifact("coro-agent", ".jar"), project.resolve("coro-agent.jar"));
    Recipe recipe = Recipe.under("A 20-tick server with a woven plugin");
    assertEquals(recipe.text("text").lines().toList(), afterWeaving(recipe.follow(project)));
  }

  @Test
  void aSwingTimerTicks() throws Exception {
    Recipe.under("A Swing timer").writeTo(project);
    Path watcher = project.resolve("Watcher.java");
    Files.writeString(
        watcher,
        """
        public class Watcher {
          public static void main(String[] arguments) {
            java.awt.EventQueue.invokeLater(() -> {
              var label = new example.Countdown();
              label.addPropertyChangeListener("text", change -> {
                System.out.println(label.getText() + " " + java.awt.EventQueue.isDispatchThread());
                if (label.getText().equals("Go")) {
                  System.exit(0);
                }
              });
              label.addNotify(); // as a window does
            });
          }
        }
        """);
    Path classes = project.resolve("classes");
    Jdk.compile(classes, List.of(watcher, project.resolve("src/main/java/example/Countdown.java")));
    assertEquals(
        List.of("3 true", "2 true", "1 true", "Go true"),
        Jdk.java(project, Jdk.AGENT, "-Djava.awt.headless=true", "-cp", classes, "Watcher")
            .quietLines());
  }
}
