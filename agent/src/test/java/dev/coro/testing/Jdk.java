package dev.coro.testing;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** The JDK that runs the tests, and the packaged jars. */
public final class Jdk {
  public static final Path ROOT =
      Path.of(System.getProperty("coro.root", "..")).toAbsolutePath().normalize();
  public static final Path AGENT_JAR = ROOT.resolve("agent/target/coro-agent.jar");
  public static final Path RUNTIME_JAR = ROOT.resolve("runtime/target/coro-runtime.jar");
  public static final String AGENT = "-javaagent:" + AGENT_JAR;

  private Jdk() {}

  /**
   * Compiles sources for Java 17, with debug information, against the agent's jar. Later options
   * win.
   */
  public static Path compile(Path out, List<Path> sources, String... options) throws IOException {
    Files.createDirectories(out);
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-encoding", "UTF-8", "--release", "17"));
    arguments.addAll(List.of("-cp", AGENT_JAR.toString(), "-d", out.toString()));
    arguments.addAll(List.of(options));
    sources.forEach(source -> arguments.add(source.toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    if (ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new))
        != 0) {
      throw new AssertionError(errors.toString(StandardCharsets.UTF_8));
    }
    return out;
  }

  /** Runs {@code java} in a folder, to its end. */
  public static Outcome java(Path folder, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    return Outcome.of(new ProcessBuilder(command).directory(folder.toFile()));
  }

  /** Returns the folder or jar that a class of the tests' class path comes from. */
  public static Path locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Joins folders and jars into a class path. */
  public static String path(Object... entries) {
    return Arrays.stream(entries)
        .map(String::valueOf)
        .collect(Collectors.joining(File.pathSeparator));
  }
}
