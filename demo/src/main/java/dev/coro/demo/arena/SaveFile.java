package dev.coro.demo.arena;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A save's bytes on disk. */
final class SaveFile {
  private static final int MOST_MEGABYTES = 64;

  private SaveFile() {}

  /** Writes beside the file and then renames, so that a crash leaves the old save or the new. */
  static void write(Path file, byte[] data) throws IOException {
    Path draft = Files.createTempFile(file.toAbsolutePath().resolveSibling("."), "arena", ".tmp");
    try {
      Files.write(draft, data, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  static byte[] read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] data = in.readNBytes(MOST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new IOException("a save of the arena has at most " + MOST_MEGABYTES + " MB");
      }
      return data;
    }
  }
}
