package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar's help, and what it says to a wrong launch. */
class CommandLineIT {
  @Test
  void listsTheScenes() throws Exception {
    assertEquals(
        List.of(
            "waits",
            "stepping",
            "frame-order",
            "download",
            "slicing",
            "cutscene",
            "quest",
            "arena"),
        Launch.of("--list").lines().stream().map(line -> line.strip().split(" ", 2)[0]).toList());
  }

  @Test
  void helpNeedsNoAgent() throws Exception {
    assertLinesMatch(
        List.of("Usage: java -javaagent:.*", ">> flags >>", "Scenes:", ">> 7 >>", " +arena .*"),
        Launch.withoutAgent("--help").lines());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nonesuch                         | Unknown scene: nonesuch
          --quick                          | Unknown flag: --quick
          waits slicing                    | Name one scene, not waits and slicing
          slicing --seed 1                 | --seed is a flag of arena, not of slicing
          arena --seed                     | --seed needs a value
          arena --seed lucky               | --seed needs a whole number, not lucky
          arena --frames 0                 | --frames needs a number above 0, not 0
          arena --save-at 5                | --save-at needs a value
          arena --save-at 5 a --frames 4   | --save-at comes after the last frame, 4
          arena --screenshot notes.txt     | --screenshot needs a file name that ends in .png
          arena --screenshot nowhere/a.png | --screenshot needs a folder that exists, not nowhere
          """)
  void wrongArgumentsExitWith2AndListTheValidOnes(String arguments, String complaint)
      throws Exception {
    Launch launch = Launch.of(arguments.split(" ", -1));
    launch.assertFails(2, complaint, "--fast", "frame-order");
    assertEquals("", launch.out());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "waits",
        "stepping",
        "frame-order",
        "download",
        "slicing",
        "cutscene",
        "quest",
        "arena"
      })
  void withNoAgentASceneFailsAndGivesTheFlag(String scene) throws Exception {
    Launch.withoutAgent(scene, "--fast").assertFails(1, "agent is not running", "-javaagent:");
  }
}
