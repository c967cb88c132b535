package dev.coro.targets;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program of the tests' resources, compiled into a folder. */
record Program(String main, Path folder) {
  static final Path MODULE = Jdk.ROOT.resolve("integrations/targets");

  static Program compile(String main, Path folder) throws Exception {
    Path source = MODULE.resolve("src/test/resources/" + main + ".java");
    Jdk.compile(folder.resolve("classes"), List.of(source));
    return new Program(main, folder);
  }

  Path link(String... options) throws Exception {
    List<Object> command =
        new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-jar", Jdk.AGENT_JAR));
    command.addAll(List.of("link", "classes", "linked.jar"));
    command.addAll(List.of(options));
    lines(Jdk.java(folder, command.toArray()));
    return folder.resolve("linked.jar");
  }

  List<String> runUnderTheAgent() throws Exception {
    return lines(Jdk.java(folder, Jdk.AGENT, "-cp", "classes", main));
  }

  List<String> run(Path jar) throws Exception {
    return lines(Jdk.java(folder, "-cp", jar, main));
  }

  /** Standard error may tell of the waits that are meant to be refused. */
  static List<String> lines(Outcome outcome) {
    assertEquals(0, outcome.exit(), outcome.out() + outcome.err());
    return outcome.out().lines().toList();
  }
}
