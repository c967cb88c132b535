package dev.coro.maven.internal;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Application;
import dev.coro.agent.internal.ahead.Review;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.LinkTarget;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Build;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.MavenProjectHelper;

/**
 * Links the project's jar, the dependencies that are named and the runtime into one jar of plain
 * classes, which is attached with the classifier {@code linked}.
 */
@Mojo(
    name = "link",
    defaultPhase = LifecyclePhase.PACKAGE,
    // A name that is there for weave may be of a dependency of the tests.
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class LinkMojo extends ProjectMojo {
  private static final String CLASSIFIER = "linked";
  private static final Pattern IN = Pattern.compile("\\bIN\\b");

  private final MavenProjectHelper helper;

  /** What to link for: {@code jvm}, {@code teavm} or {@code android}. */
  @Parameter(property = "coro.target", defaultValue = "jvm")
  private String target = "jvm";

  /** Leaves out the names that traces and dumps show, which an obfuscator would keep. */
  @Parameter(property = "coro.stripNames", defaultValue = "false")
  private boolean stripNames;

  @Inject
  public LinkMojo(MavenProjectHelper helper) {
    this.helper = helper;
  }

  @Override
  void run(MavenProject project, Dependencies dependencies) throws IOException {
    Optional<Path> own = input().or(() -> jarOf(project)).or(this::classes);
    if (own.isEmpty()) {
      getLog().info("Nothing to link: the project has no jar and no classes.");
      return;
    }
    List<Path> in = new ArrayList<>(List.of(own.get()));
    in.addAll(shipped(dependencies.named()));
    List<Path> classPath = shipped(dependencies.onClassPath());
    LinkOptions options = new LinkOptions(LinkTarget.named(target), stripNames);
    Build build = project.getBuild();
    Path out = Path.of(build.getDirectory(), build.getFinalName() + "-" + CLASSIFIER + ".jar");
    try (Application application =
        Application.open(in, classPath, options, warning -> getLog().warn(explain(warning)))) {
      Review review = application.review();
      dependencies.warnings(review).forEach(getLog()::warn);
      review.findings().forEach(finding -> getLog().warn(finding.describe("")));
      getLog().info("Linked " + out + ". Classes: " + application.linkTo(out) + ".");
    } catch (Refusal e) {
      throw new Refusal(explain(String.valueOf(e.getMessage())), e);
    }
    helper.attachArtifact(project, "jar", CLASSIFIER, out.toFile());
  }

  /** The linker words its fixes for the command line. */
  private static String explain(String message) {
    return IN.matcher(message).find()
        ? message
            + " Here IN is the project's jar, and the <dependencies> of coro-maven-plugin's configuration."
        : message;
  }

  /** Before the phase package there is none, and a war has its classes in another place. */
  private static Optional<Path> jarOf(MavenProject project) {
    return Optional.ofNullable(project.getArtifact().getFile())
        .filter(file -> file.getName().endsWith(".jar"))
        .map(File::toPath);
  }

  private static List<Path> shipped(List<Artifact> artifacts) {
    return artifacts.stream()
        .filter(artifact -> !Artifact.SCOPE_TEST.equals(artifact.getScope()))
        .map(artifact -> artifact.getFile().toPath())
        .toList();
  }
}
