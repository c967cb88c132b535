package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * A folder or jar that is open for reading. Its entries have names that stay below a folder, with
 * {@code /} between their parts and at the end of a folder's.
 */
public interface Archive extends Closeable {
  /** Opens a folder or jar, and refuses one that is missing, corrupt or past the limits. */
  static Archive open(Path path, Consumer<String> warnings) throws IOException {
    if (Files.isDirectory(path)) {
      return new FolderArchive(path);
    } else if (Files.isRegularFile(path)) {
      return JarArchive.open(path, warnings);
    }
    throw new Refusal(
        "There is no folder or jar at " + path + ". Check the path, or compile first.");
  }

  Path path();

  /** Returns the folder or jar that an entry comes from. */
  default Path pathOf(String name) {
    return path();
  }

  /** Returns the folder or jar that has one of the {@link #roots}. */
  default Path pathWith(Path root) {
    return path();
  }

  /** Returns each entry once, in an order that depends on the content alone. */
  List<String> names();

  /** Returns the real paths of all that it is read from. */
  List<Path> roots();

  /** Returns the number of bytes that {@link #copy} will write. */
  long size(String name) throws IOException;

  /** Writes an entry's content to a stream, and leaves that open. */
  void copy(String name, OutputStream out) throws IOException;

  /** Returns whether an entry has to stay uncompressed, as a jar inside a jar may. */
  default boolean isStored(String name) {
    return false;
  }

  default boolean isExecutable(String name) {
    return false;
  }

  /** Returns the script or program that stands before a jar's entries, or no bytes. */
  default byte[] launchScript() throws IOException {
    return new byte[0];
  }

  default byte[] read(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    copy(name, bytes);
    return bytes.toByteArray();
  }

  @Override
  default void close() throws IOException {}
}
