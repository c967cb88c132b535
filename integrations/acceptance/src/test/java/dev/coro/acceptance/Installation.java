package dev.coro.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A copy of the checkout, installed once per run into a repository under {@code target/}, and a
 * shell whose build tools use that repository. Other artifacts are copied from the user's own
 * repository where it has them. Nothing is installed there.
 */
final class Installation {
  static final String VERSION = System.getProperty("coro.version");

  private static final Path HOME = Jdk.ROOT.resolve("integrations/acceptance/target/installation");
  private static final Path REPOSITORY = HOME.resolve("repository");
  private static final Path SETTINGS = HOME.resolve("settings.xml");
  private static final Set<String> NOT_COPIED = Set.of("target", "build", ".git", ".gradle");
  private static final String TOOLS =
      """
      mvn() { "$CORO_MAVEN" -B -gs "$CORO_SETTINGS" -Dkotlin.compiler.daemon=false "-Dmaven.repo.local=$CORO_REPOSITORY" "$@"; }
      gradle() { command gradle --no-daemon "-Dmaven.repo.local=$CORO_REPOSITORY" "$@"; }
      """;

  private static Outcome installed;

  private Installation() {}

  /** Returns an installed file: the ending is such as ".pom" or "-sources.jar". */
  static Path artifact(String name, String ending) throws IOException, InterruptedException {
    install();
    return REPOSITORY.resolve(Path.of("dev/coro", name, VERSION, name + "-" + VERSION + ending));
  }

  /** Runs commands in a folder, and returns what they printed. Each must succeed. */
  static List<String> run(Path folder, String commands) throws IOException, InterruptedException {
    install();
    return succeeded(shell(folder, commands));
  }

  /** Skips the test where there is no Gradle. */
  static void assumeGradle() {
    assumeTrue(
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "gradle"))),
        "gradle is not on the path");
  }

  /** Copies a project without what has been built in it. */
  static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        String name = child.getFileName().toString();
        if (!Files.isDirectory(child)) {
          Files.copy(child, to.resolve(name));
        } else if (!NOT_COPIED.contains(name)) {
          copy(child, to.resolve(name));
        }
      }
    }
  }

  private static void install() throws IOException, InterruptedException {
    if (installed == null) {
      Path checkout = HOME.resolve("checkout");
      delete(checkout);
      delete(REPOSITORY.resolve("dev/coro"));
      copy(Jdk.ROOT, checkout);
      Files.writeString(SETTINGS, settings());
      // The build that runs this test has already linted and tested the same sources.
      installed = shell(checkout, "mvn install -DskipTests -Dquick -Pattachments -Dspotless.skip");
    }
    succeeded(installed);
  }

  private static String settings() {
    String address = Path.of(System.getProperty("coro.localRepository")).toUri().toASCIIString();
    String repository =
        "<id>at-hand</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
            .formatted(address.replace("&", "&amp;"));
    return """
        <settings>
          <profiles><profile>
            <id>at-hand</id>
            <repositories><repository>%1$s</repository></repositories>
            <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
          </profile></profiles>
          <activeProfiles><activeProfile>at-hand</activeProfile></activeProfiles>
        </settings>
        """
        .formatted(repository);
  }

  private static Outcome shell(Path folder, String commands)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-ec", TOOLS + commands);
    Map<String, String> environment = builder.environment();
    String javaHome = System.getProperty("java.home");
    environment.put("JAVA_HOME", javaHome);
    environment.put("PATH", Jdk.path(Path.of(javaHome, "bin"), environment.get("PATH")));
    environment.put("CORO_MAVEN", System.getProperty("coro.mavenHome") + "/bin/mvn");
    environment.put("CORO_SETTINGS", SETTINGS.toString());
    environment.put("CORO_REPOSITORY", REPOSITORY.toString());
    environment.remove("MAVEN_PROJECTBASEDIR");
    return Outcome.of(builder.directory(folder.toFile()));
  }

  private static List<String> succeeded(Outcome outcome) {
    assertEquals(0, outcome.exit(), outcome.out() + outcome.err());
    // Some builds of Maven print a colour reset even in batch mode.
    return outcome.out().replace("\033[0m", "").lines().toList();
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
