package dev.coro.gradle.internal.work;

import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.artifacts.component.ComponentIdentifier;
import org.gradle.api.artifacts.component.ModuleComponentIdentifier;
import org.gradle.api.artifacts.component.ProjectComponentIdentifier;
import org.gradle.api.artifacts.result.ResolvedArtifactResult;

/**
 * A project's runtime class path. The build's own modules and the libraries that the user names are
 * <em>taken</em>: they are woven or linked with the project.
 */
public record Libraries(List<Library> all, List<String> named) implements Serializable {
  private static final Set<String> CORO = Set.of("dev.coro:coro-agent", "dev.coro:coro-runtime");

  /** A jar or folder, and what the user calls it. */
  public record Library(String name, boolean isModule, File file) implements Serializable {}

  public Libraries {
    // The configuration cache of Gradle 8 cannot read the JDK's immutable lists back.
    all = new ArrayList<>(all);
    named = new ArrayList<>(named);
  }

  public static Libraries of(Collection<ResolvedArtifactResult> artifacts) {
    return new Libraries(artifacts.stream().map(Libraries::library).toList(), List.of());
  }

  public Libraries naming(List<String> names) {
    return new Libraries(all, names);
  }

  private static Library library(ResolvedArtifactResult artifact) {
    ComponentIdentifier id = artifact.getId().getComponentIdentifier();
    File file = artifact.getFile();
    return id instanceof ModuleComponentIdentifier module
        ? new Library(module.getGroup() + ":" + module.getModule(), false, file)
        : new Library(file.getName(), id instanceof ProjectComponentIdentifier, file);
  }

  /** Returns all that an output depends on, but for the files' content. */
  public List<String> describe() {
    requireKnownNames();
    return all.stream().map(each -> isTaken(each) ? each.file.getName() : "").toList();
  }

  /** Returns the class path, with each woven copy in the place of its original. */
  public List<File> wovenIn(File folder) {
    return all.stream().map(each -> isTaken(each) ? copyOf(each, folder) : each.file).toList();
  }

  /** Returns what a linked program still needs. It has its own runtime. */
  public List<File> outsideLink() {
    return all.stream()
        .filter(each -> !isTaken(each) && !CORO.contains(each.name))
        .map(Library::file)
        .toList();
  }

  List<Library> taken() {
    return all.stream().filter(this::isTaken).toList();
  }

  boolean isTaken(Library library) {
    return library.isModule || named.contains(library.name);
  }

  /** A copy keeps its name, which may be its Java module's. Two jars can have the same. */
  File copyOf(Library library, File folder) {
    return new File(
        folder, "dependencies/" + taken().indexOf(library) + "/" + library.file.getName());
  }

  private void requireKnownNames() {
    List<String> known =
        all.stream().filter(each -> !each.isModule).map(Library::name).distinct().toList();
    for (String name : named) {
      if (!known.contains(name)) {
        throw new InvalidUserDataException(
            "coro.dependencies has '"
                + name
                + "'. Name one of the runtime class path's libraries, with no version: "
                + String.join(", ", known)
                + ". The build's own modules need not be named.");
      }
    }
  }
}
