package dev.coro.maven.internal;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Program;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  /** Skips this goal. */
  @Parameter(property = "coro.skip", defaultValue = "false")
  private boolean skip;

  abstract void process(Program program, Path path) throws IOException, MojoFailureException;

  /** Returns whether the test classes are processed too. */
  abstract boolean includesTests();

  @Override
  public final void execute() throws MojoFailureException {
    if (skip) {
      getLog().info("Skipped.");
      return;
    }
    try {
      if (input != null) {
        process(input.toPath(), project.getCompileClasspathElements());
        return;
      }
      processIfPresent(
          project.getBuild().getOutputDirectory(), project.getCompileClasspathElements());
      if (includesTests()) {
        processIfPresent(
            project.getBuild().getTestOutputDirectory(), project.getTestClasspathElements());
      }
    } catch (Refusal e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException | UncheckedIOException | DependencyResolutionRequiredException e) {
      throw new MojoFailureException("Cannot read the classes: " + e, e);
    }
  }

  private void processIfPresent(String folder, List<String> classPath)
      throws IOException, MojoFailureException {
    if (Files.isDirectory(Path.of(folder))) {
      process(Path.of(folder), classPath);
    }
  }

  private void process(Path path, List<String> classPath) throws IOException, MojoFailureException {
    List<Path> others =
        classPath.stream().map(Path::of).filter(entry -> !entry.equals(path)).toList();
    try (Program program = Program.open(path, others, getLog()::warn)) {
      process(program, path);
    }
  }
}
