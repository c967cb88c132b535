package dev.coro.maven.internal;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.ahead.Review;
import dev.coro.agent.internal.ahead.UnwovenLibrary;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.project.MavenProject;

/** A project's dependencies, of which the user has named some to be woven. */
final class Dependencies {
  private final MavenProject project;
  private final List<String> names;

  Dependencies(MavenProject project, List<String> names) {
    this.project = project;
    this.names = names;
  }

  /** Returns those that are named, and refuses a name that stands for none. */
  List<Artifact> named() throws Refusal {
    List<Artifact> all = onClassPath();
    List<String> known = all.stream().map(ArtifactUtils::versionlessKey).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new Refusal(
            "Cannot weave the dependency '"
                + name
                + "'. Name one of the project's as group:artifact, with no version: "
                + String.join(", ", known)
                + ".");
      }
    }
    return all.stream().filter(this::isNamed).toList();
  }

  /** Returns where the woven copy goes. It keeps the jar's name, which may be its module's. */
  Path placeOf(Artifact artifact) {
    String classifier = artifact.hasClassifier() ? "-" + artifact.getClassifier() : "";
    String name = artifact.getArtifactId() + "-" + artifact.getBaseVersion() + classifier + ".jar";
    return Path.of(project.getBuild().getDirectory(), "coro-woven", artifact.getGroupId(), name);
  }

  /** Makes the later goals of this project take another file for a dependency. */
  void replace(Artifact artifact, Path file) {
    // Maven may share the original with other builds.
    Artifact copy = ArtifactUtils.copyArtifact(artifact);
    copy.setFile(file.toFile());
    Set<Artifact> all = new LinkedHashSet<>();
    project.getArtifacts().forEach(each -> all.add(each.equals(artifact) ? copy : each));
    project.setResolvedArtifacts(all);
  }

  /** Returns a review's warnings, but for those about a dependency that is named to be woven. */
  List<String> warnings(Review review) {
    List<UnwovenLibrary> unnamed =
        review.libraries().stream()
            .filter(library -> at(library.path()).filter(this::isNamed).isEmpty())
            .toList();
    return new Review(review.findings(), unnamed, review.others()).warnings(this::howToWeave);
  }

  private String howToWeave(Path library) {
    return at(library)
        .map(
            artifact ->
                "Weave it too: add <dependencies><dependency>"
                    + ArtifactUtils.versionlessKey(artifact)
                    + "</dependency></dependencies> to coro-maven-plugin's configuration.")
        .orElse("Mark the method that it calls with @Yields, and weave it.");
  }

  private boolean isNamed(Artifact artifact) {
    return names.contains(ArtifactUtils.versionlessKey(artifact));
  }

  List<Artifact> onClassPath() {
    return project.getArtifacts().stream()
        .filter(each -> each.getFile() != null && each.getArtifactHandler().isAddedToClasspath())
        .toList();
  }

  private Optional<Artifact> at(Path library) {
    return onClassPath().stream().filter(each -> isSame(each.getFile(), library)).findFirst();
  }

  private static boolean isSame(File file, Path library) {
    try {
      return file.exists() && Files.isSameFile(file.toPath(), library);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
