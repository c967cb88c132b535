package dev.coro.maven.internal;

import dev.coro.agent.internal.Refusal;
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

/** A goal that reads a project's compiled classes and its dependencies. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters
abstract class ProjectMojo extends AbstractMojo {
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  /** A folder or jar to take in place of the project's classes, such as a shaded jar. */
  @Parameter(property = "coro.input")
  private @Nullable File input;

  /**
   * The dependencies through which a wait is reached, each as {@code group:artifact}. {@code weave}
   * puts a woven copy in the place of each for the rest of the build, and {@code link} takes each
   * into its jar.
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

  /** Returns the input, if one is given. */
  final Optional<Path> input() {
    return Optional.ofNullable(input).map(File::toPath);
  }

  /** Returns the input, or else the project's classes if it has any. */
  final Optional<Path> classes() {
    return input().or(() -> ifPresent(project.getBuild().getOutputDirectory()));
  }

  /** Returns the test classes, if there are any and no input takes their place. */
  final Optional<Path> testClasses() {
    return input == null
        ? ifPresent(project.getBuild().getTestOutputDirectory())
        : Optional.empty();
  }

  private static Optional<Path> ifPresent(String folder) {
    return Optional.of(Path.of(folder)).filter(Files::isDirectory);
  }

  /** Maven gives null for an empty element. */
  static List<String> texts(List<@Nullable String> elements) {
    return elements.stream().map(text -> Objects.toString(text, "").strip()).toList();
  }
}
