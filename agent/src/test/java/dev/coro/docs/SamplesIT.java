package dev.coro.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles every {@code java} block of the manual, and runs those that can run under the agent.
 *
 * <p>A block is a whole file if a line starts with {@code public class} or {@code public final
 * class}. Otherwise it is statements, among which methods and classes may be declared from column 0
 * to a closing brace in column 0; the usual imports and a {@code scheduler} are implied. A {@code
 * text} block that comes next, before any heading, is what it prints. A block right after the line
 * {@code <!-- not compiled -->} is pseudo-code.
 */
class SamplesIT {
  private static final List<String> PAGES =
      List.of(
          "README.md",
          "docs/guide.md",
          "docs/recipes.md",
          "docs/saving.md",
          "docs/from-unity.md",
          "docs/limits.md",
          "docs/how-it-works.md");
  private static final Path GDX = Jdk.ROOT.resolve("agent/target/tools/gdx.jar");
  private static final Pattern SAMPLE =
      Pattern.compile(
          "(?ms)(<!-- not compiled -->\\s*)?^```java\\n(.*?)^```$"
              + "(?:(?:\\n(?!```|#)[^\\n]*+)*+\\n```text\\n(.*?)^```$)?");
  private static final Pattern FILE = Pattern.compile("(?m)^public (?:final )?class (\\w+)");
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*$");
  private static final Pattern MEMBER =
      Pattern.compile(
          "(?m)^(?!(?:if|for|while|try|switch|synchronized|do)\\b)[\\w@<][^=;\\n]*\\{ *(?://.*)?\\n"
              + "(?:(?: .*)?\\n)*?\\}$");
  private static final String WRAPPER =
      """
      import static dev.coro.Coroutines.*;
      import dev.coro.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.function.*;
      %s
      public class Sample {
        Scheduler scheduler = new Scheduler();
        %s
        void statements() throws Exception {
          %s
        }
        public static void main(String[] args) throws Exception { new Sample().statements(); }
      }
      """;

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> samples() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String page : PAGES) {
      String text = Files.readString(Jdk.ROOT.resolve(page)).replace("\r\n", "\n");
      for (Matcher sample = SAMPLE.matcher(text); sample.find(); ) {
        String code = sample.group(2);
        String output = sample.group(3);
        String place = page + ":" + text.substring(0, sample.start(2)).lines().count();
        if (sample.group(1) == null) {
          tests.add(dynamicTest(place, () -> check(place, code, output)));
        }
      }
    }
    return tests;
  }

  private void check(String place, String code, String output) throws Exception {
    Matcher file = FILE.matcher(code);
    boolean whole = file.find();
    String name = whole ? file.group(1) : "Sample";
    Path classes = Files.createTempDirectory(folder, "sample");
    Path source = Files.writeString(classes.resolve(name + ".java"), whole ? code : wrap(code));
    String libraries = Jdk.path(Jdk.AGENT_JAR, code.contains("com.badlogic") ? GDX : classes);
    Jdk.compile(classes, List.of(source), "-cp", libraries);
    if (!whole || output != null || code.contains("void main(")) {
      List<String> printed =
          Jdk.java(
                  classes,
                  Jdk.AGENT,
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  Jdk.path(classes, libraries),
                  name)
              .quietLines();
      if (output != null) {
        assertEquals(output.lines().toList(), printed, place);
      }
    }
  }

  private static String wrap(String code) {
    String statements = MEMBER.matcher(IMPORT.matcher(code).replaceAll("")).replaceAll("");
    String members = matches(MEMBER, code).replaceAll("(?m)^class ", "static class ");
    return WRAPPER.formatted(matches(IMPORT, code), members, statements);
  }

  private static String matches(Pattern pattern, String code) {
    return String.join("\n", pattern.matcher(code).results().map(match -> match.group()).toList());
  }
}
