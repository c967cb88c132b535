package dev.coro.cli;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two woven mods, each with its own copy of coro, which the Shade plugin has relocated. */
@Tag("full")
class RelocationIT extends Commands {
  private static final String MOD =
      """
      package NAME;
      public class Mod implements java.util.function.BooleanSupplier {
        final Scheduler scheduler = new Scheduler();
        public Mod() { scheduler.start(this::play); }
        public boolean getAsBoolean() { scheduler.tick(0.1); return !scheduler.isIdle(); }
        void play() {
          Mailbox<String> mail = new Mailbox<>();
          Wait[] waits = {new WaitForFrames(1)};
          fork(() -> List.of(waits).forEach(wait -> { yieldFor(wait); mail.send("mail"); }));
          say(mail.receive());
          for (String word : Generator.<String>of(out -> out.emit("word"))) { nextFrame(); say(word); }
          NAME.items.Items.use(NAME.items.Items.hidden(), mail, waits[0]);
          say("used");
          try { synchronized (this) { nextFrame(); } }
          catch (CannotYieldException e) { say("monitor " + e.getMessage().contains("holds a monitor")); }
          say("dump " + scheduler.dump().contains("play"));
        }
        void say(String text) { System.out.println("NAME " + frame() + " " + text); }
      }
      """;

  /** The mod cannot name {@code Hidden}, so its call of {@code use} has its type as text. */
  private static final String ITEMS =
      """
      package NAME.items;
      public class Items {
        static class Hidden {}
        public static Hidden hidden() { return new Hidden(); }
        public static void use(Hidden item, Mailbox<String> mail, Wait wait) { yieldFor(wait); }
      }
      """;

  private static final String HOST =
      """
      public class Host {
        public static void main(String[] arguments) {
          var red = new red.Mod();
          var blue = new blue.Mod();
          while (red.getAsBoolean() | blue.getAsBoolean()) {}
        }
      }
      """;

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId><artifactId>NAME</artifactId><version>1</version>
        <build><plugins>
          <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId><version>3.6.2</version>
            <configuration><relocations><relocation>
              <pattern>dev.coro</pattern><shadedPattern>NAME.lib.coro</shadedPattern>
            </relocation></relocations></configuration>
          </plugin>
        </plugins></build>
      </project>
      """;

  @Test
  void twoModsRunSideBySide() throws Exception {
    String mods = path(mod("red"), mod("blue"));
    Path host = compile("host", List.of("-cp", path(AGENT_JAR, mods)), HOST);
    List<String> expected =
        List.of(
            "red 1 mail",
            "blue 1 mail",
            "red 2 word",
            "blue 2 word",
            "red 3 used",
            "red 3 monitor true",
            "red 3 dump true",
            "blue 3 used",
            "blue 3 monitor true",
            "blue 3 dump true");
    String classPath = path(host, mods);
    for (Outcome outcome :
        List.of(java("-cp", classPath, "Host"), java(AGENT, "-cp", classPath, "Host"))) {
      assertEquals(expected, outcome.out().lines().toList(), outcome.err());
      assertEquals(0, outcome.exit());
      assertEquals(
          List.of("[coro] Cannot wait in red", "[coro] Cannot wait in blue"),
          outcome.err().lines().map(line -> line.substring(0, line.indexOf('.'))).toList());
    }
  }

  private Path mod(String name) throws Exception {
    Path in = compile(name + "-in", MOD.replace("NAME", name), ITEMS.replace("NAME", name));
    Outcome weaving = coro("weave", in, at(name + "/target/classes"));
    assertEquals(0, weaving.exit(), weaving.err());
    for (Map.Entry<String, byte[]> file : files(AGENT_JAR).entrySet()) {
      if (file.getKey().startsWith("dev/")) {
        Path copy = at(name + "/target/classes/" + file.getKey());
        Files.createDirectories(copy.getParent());
        Files.write(copy, file.getValue());
      }
    }
    write(name + "/pom.xml", POM.replace("NAME", name));
    String maven = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    Outcome shading =
        Outcome.of(
            new ProcessBuilder(maven, "-B", "-q", "jar:jar", "shade:shade")
                .directory(at(name).toFile()));
    assertEquals(0, shading.exit(), shading.out());
    Path jar = at(name + "/target/" + name + "-1.jar");
    assertEquals(
        List.of(), files(jar).keySet().stream().filter(file -> file.startsWith("dev/")).toList());
    return jar;
  }
}
