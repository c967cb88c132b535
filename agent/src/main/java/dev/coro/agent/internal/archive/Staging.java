package dev.coro.agent.internal.archive;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder beside a target, where its new content is made whole before it takes its place. */
final class Staging implements Closeable {
  private final Path target;
  private final Path folder;

  Staging(Path target) throws IOException {
    this.target = target;
    this.folder = Files.createTempDirectory(Files.createDirectories(target.getParent()), ".coro");
  }

  /** Returns where to make the new file or folder. */
  Path fresh() {
    return folder.resolve("new");
  }

  void commit() throws IOException {
    if (!Files.isDirectory(target)) {
      Files.move(fresh(), target, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    Path old = Files.move(target, folder.resolve("old"), StandardCopyOption.ATOMIC_MOVE);
    try {
      Files.move(fresh(), target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.move(old, target, StandardCopyOption.ATOMIC_MOVE);
      throw e;
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
