package dev.coro.maven.internal;

import dev.coro.agent.internal.ahead.Program;
import dev.coro.agent.internal.check.Finding;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Weaves the project's classes and test classes in place, so that they run with no agent. It looks
 * at all of them each time, since recompiling one can change which methods of another may wait.
 */
@Mojo(
    name = "weave",
    defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class WeaveMojo extends ProgramMojo {
  @Override
  boolean includesTests() {
    return true;
  }

  @Override
  void process(Program program, Path path) throws IOException {
    for (Finding finding : program.check()) {
      getLog().warn(finding.describe(""));
    }
    getLog().info("Wove " + path + ". Classes changed: " + program.weaveInPlace() + ".");
  }
}
