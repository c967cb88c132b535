package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A folder near a target, where its new content is made whole before it takes its place. Nothing of
 * it stays, even if the JVM is told to end meanwhile.
 */
final class Staging implements Closeable {
  private final Path target;
  private final ExitDelay delay;
  private final Path folder;

  Staging(Path target) throws IOException {
    this.target = target;
    this.delay = new ExitDelay();
    try {
      this.folder = Files.createTempDirectory(existingFolderAbove(target), ".coro");
    } catch (IOException | RuntimeException e) {
      delay.close();
      throw e;
    }
  }

  /** Lets a writer give up between two entries, once it has been told to. */
  static void checkNotStopped() throws Refusal {
    if (Thread.currentThread().isInterrupted()) {
      throw new Refusal("Stopped while writing. The output is as it was.");
    }
  }

  private static Path existingFolderAbove(Path path) {
    Path parent = Objects.requireNonNull(path.getParent());
    return Files.exists(parent) ? parent : existingFolderAbove(parent);
  }

  /** Returns where to make the new file or folder. */
  Path fresh() {
    return folder.resolve("new");
  }

  void commit() throws IOException {
    Files.createDirectories(target.getParent());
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
    try (delay;
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
