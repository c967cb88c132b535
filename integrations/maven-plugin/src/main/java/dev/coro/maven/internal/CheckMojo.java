package dev.coro.maven.internal;

import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.ahead.Review;
import dev.coro.agent.internal.check.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Fails the build if the project's classes have a wait that is certain to fail. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CheckMojo extends ProgramMojo {
  @Override
  void run(MavenProject project, Dependencies dependencies)
      throws IOException, MojoFailureException, DependencyResolutionRequiredException {
    Optional<Path> classes = classes();
    if (classes.isPresent()) {
      try (Program program = open(classes.get(), project.getCompileClasspathElements())) {
        Review review = program.review();
        dependencies.warnings(review).forEach(getLog()::warn);
        report(review.findings());
      }
    }
  }

  private void report(List<Finding> findings) throws MojoFailureException {
    for (Finding finding : findings) {
      getLog().error(finding.describe(""));
    }
    if (!findings.isEmpty()) {
      throw new MojoFailureException(
          "Waits that are certain to fail: "
              + findings.size()
              + ". Each is listed above, with its fix.");
    }
  }
}
