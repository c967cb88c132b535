package dev.coro.maven.internal;

import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.ahead.Review;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/**
 * Weaves the project's classes and test classes in place, so that they run with no agent. It looks
 * at all of them each time, since recompiling one can change which methods of another may wait. The
 * dependencies that are named are woven into copies, which later goals take in their place.
 */
@Mojo(
    name = "weave",
    defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class WeaveMojo extends ProgramMojo {
  /** Adds what saved games need, even if neither this module nor its dependencies use them. */
  @Parameter(property = "coro.saves", defaultValue = "false")
  private boolean saves;

  @Override
  void run(MavenProject project, Dependencies dependencies)
      throws IOException, DependencyResolutionRequiredException {
    for (Artifact artifact : dependencies.named()) {
      weave(artifact, dependencies, project.getTestClasspathElements());
    }
    weave(classes(), dependencies, project.getCompileClasspathElements());
    weave(testClasses(), dependencies, project.getTestClasspathElements());
  }

  /** The tests are on its class path, since they run with the very jar that is shipped. */
  private void weave(Artifact artifact, Dependencies dependencies, List<String> classPath)
      throws IOException {
    Path original = artifact.getFile().toPath();
    Path copy = dependencies.placeOf(artifact);
    try (Program program = openToWeave(original, classPath)) {
      // An earlier execution in this build has put the copy in its place.
      int changed = original.equals(copy) ? program.weaveInPlace() : program.weaveTo(copy);
      done(ArtifactUtils.versionlessKey(artifact) + " to " + copy, changed);
    }
    dependencies.replace(artifact, copy);
  }

  private void weave(Optional<Path> classes, Dependencies dependencies, List<String> classPath)
      throws IOException {
    if (classes.isPresent()) {
      try (Program program = openToWeave(classes.get(), classPath)) {
        Review review = program.review();
        dependencies.warnings(review).forEach(getLog()::warn);
        review.findings().forEach(finding -> getLog().warn(finding.describe("")));
        done(classes.get().toString(), program.weaveInPlace());
      }
    }
  }

  private Program openToWeave(Path path, List<String> classPath) throws IOException {
    Program program = open(path, classPath);
    if (saves) {
      program.assumeSaves();
    }
    return program;
  }

  private void done(String what, int changed) {
    getLog().info("Wove " + what + ". Classes changed: " + changed + ".");
  }
}
