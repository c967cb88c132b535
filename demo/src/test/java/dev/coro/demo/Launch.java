package dev.coro.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** What a run of the packaged demo jar in a JVM of its own left behind. */
record Launch(int exitCode, String out, String err) {
  private static final Path ROOT = Path.of(System.getProperty("coro.root"));
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String AGENT = "-javaagent:" + ROOT.resolve("agent/target/coro-agent.jar");

  static Launch of(String... arguments) throws Exception {
    return withOptions(List.of(), arguments);
  }

  static Launch withOptions(List<String> jvmOptions, String... arguments) throws Exception {
    List<String> java = new ArrayList<>(List.of(JAVA, AGENT));
    java.addAll(jvmOptions);
    return run(java, arguments);
  }

  static Launch withoutAgent(String... arguments) throws Exception {
    return run(List.of(JAVA), arguments);
  }

  static Launch onVirtualDisplay(String... arguments) throws Exception {
    return run(List.of("xvfb-run", "--auto-servernum", JAVA, AGENT), arguments);
  }

  private static Launch run(List<String> java, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(java);
    command.addAll(List.of("-jar", ROOT.resolve("demo/target/coro-demo.jar").toString()));
    command.addAll(List.of(arguments));
    Path out = Files.createTempFile("coro-demo", ".out");
    Path err = Files.createTempFile("coro-demo", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    // The JVM announces these on standard error.
    builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process process = builder.start();
    try {
      assertTrue(process.waitFor(3, TimeUnit.MINUTES), "hangs: " + command);
      return new Launch(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Standard output, of a run that must have succeeded with nothing on standard error. */
  List<String> lines() {
    assertEquals("", err);
    assertEquals(0, exitCode);
    return out.lines().toList();
  }

  /** The lines without their stamps of frame and time. */
  List<String> messages() {
    return lines().stream()
        .map(line -> line.replaceFirst("^frame +\\d+ +[\\d.]+ s +", ""))
        .toList();
  }

  void assertFails(int expectedCode, String... phrases) {
    assertEquals(expectedCode, exitCode, err);
    for (String phrase : phrases) {
      assertTrue(err.contains(phrase), "no '" + phrase + "' in: " + err);
    }
  }
}
