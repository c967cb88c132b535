package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The files below a folder, by name. Like a class loader, it follows symbolic links. */
final class FolderArchive implements Archive {
  private final Path folder;
  private final List<String> names = new ArrayList<>();
  private final List<Path> roots = new ArrayList<>();

  FolderArchive(Path folder) throws IOException {
    this.folder = folder;
    roots.add(folder.toRealPath());
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.skip(1).toList()) {
        add(file);
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof FileSystemLoopException loop) {
        throw new Refusal(
            "The link " + loop.getFile() + " leads to a folder that holds it. Remove the link.", e);
      }
      throw e.getCause();
    }
    Collections.sort(names);
  }

  private void add(Path file) throws IOException {
    boolean isFolder = Files.isDirectory(file);
    if (!isFolder && !Files.isRegularFile(file)) {
      throw new Refusal(file + " is a broken link or a special file. Remove it.");
    }
    if (Files.isSymbolicLink(file)) {
      roots.add(file.toRealPath());
    }
    names.add(nameOf(folder, file) + (isFolder ? "/" : ""));
  }

  static String nameOf(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  @Override
  public Path path() {
    return folder;
  }

  @Override
  public List<String> names() {
    return names;
  }

  @Override
  public List<Path> roots() {
    return roots;
  }

  @Override
  public long size(String name) throws IOException {
    return Files.size(folder.resolve(name));
  }

  @Override
  public void copy(String name, OutputStream out) throws IOException {
    if (!name.endsWith("/")) {
      Files.copy(folder.resolve(name), out);
    }
  }

  @Override
  public boolean isExecutable(String name) {
    return Files.isExecutable(folder.resolve(name));
  }
}
