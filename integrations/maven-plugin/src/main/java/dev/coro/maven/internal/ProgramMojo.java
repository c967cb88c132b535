package dev.coro.maven.internal;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Exclusions;
import dev.coro.agent.internal.ahead.Program;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** A goal that reads compiled classes together with their class path. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters
abstract class ProgramMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  /** A folder or jar to take in place of the project's classes, such as a shaded jar. */
  @Parameter(property = "coro.input")
  private @Nullable File input;

  /** Packages and classes to leave as they are. They match as for the agent's {@code exclude=}. */
  @Parameter(property = "coro.excludes")
  private List<@Nullable String> excludes = List.of();

  /**
   * The dependencies through which a wait is reached, each as {@code group:artifact}. {@code weave}
   * puts a woven copy in the place of each for the rest of the build.
   */
  @Parameter(property = "coro.dependencies")
  private List<@Nullable String> dependencies = List.of();

  /** Skips this goal. */
  @Parameter(property = "coro.skip", defaultValue = "false")
  private boolean skip;

  abstract void run(MavenProject project, Dependencies dependencies)
      throws IOException, MojoFailureException, DependencyResolutionRequiredException;

  @Override
  public final void execute() throws MojoFailureException {
    if (skip) {
      getLog().info("Skipped.");
      return;
    }
    try {
      run(project, new Dependencies(project, texts(dependencies)));
    } catch (Refusal e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException | UncheckedIOException | DependencyResolutionRequiredException e) {
      throw new MojoFailureException("Cannot read the classes: " + e, e);
    }
  }

  /** Returns the input, or else the project's classes if it has any. */
  final Optional<Path> classes() {
    return input == null
        ? ifPresent(project.getBuild().getOutputDirectory())
        : Optional.of(input.toPath());
  }

  /** Returns the test classes, if there are any and no input takes their place. */
  final Optional<Path> testClasses() {
    return input == null
        ? ifPresent(project.getBuild().getTestOutputDirectory())
        : Optional.empty();
  }

  final Program open(Path path, List<String> classPath) throws IOException {
    List<Path> entries = classPath.stream().map(Path::of).toList();
    return Program.open(path, entries, Exclusions.of(texts(excludes)), getLog()::warn);
  }

  private static Optional<Path> ifPresent(String folder) {
    return Optional.of(Path.of(folder)).filter(Files::isDirectory);
  }

  /** Maven gives null for an empty element. */
  private static List<String> texts(List<@Nullable String> elements) {
    return elements.stream().map(text -> Objects.toString(text, "").strip()).toList();
  }
}
