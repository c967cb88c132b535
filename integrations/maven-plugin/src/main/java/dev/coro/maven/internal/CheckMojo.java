package dev.coro.maven.internal;

import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.check.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Fails the build if the project's classes have a wait that is certain to fail. */
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
public final class CheckMojo extends ProgramMojo {
  @Override
  boolean includesTests() {
    return false;
  }

  @Override
  void process(Program program, Path path) throws IOException, MojoFailureException {
    List<Finding> findings = program.check();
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
