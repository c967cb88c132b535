package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The entries of a jar, in its own order. The limits are checked against the sizes that it states,
 * before anything is inflated; an entry that then departs from its size or checksum is corrupt.
 */
final class JarArchive implements Archive {
  private static final long MAX_INFLATED_ENTRY = 256L << 20;
  private static final long MAX_INFLATED_TOTAL = 4L << 30;

  /** A root, a drive, a step upward or a NUL, with the separator of any system. */
  private static final Pattern ESCAPING =
      Pattern.compile("^[/\\\\]|^[A-Za-z]:|(^|[/\\\\])\\.\\.([/\\\\]|$)|\\x00");

  private final Path path;
  private final Path real;
  private final ZipFile zip;
  private final Set<String> names = new LinkedHashSet<>();

  private JarArchive(Path path) throws IOException {
    this.path = path;
    this.real = path.toRealPath();
    this.zip = new ZipFile(path.toFile());
  }

  static JarArchive open(Path path, Consumer<String> warnings) throws IOException {
    JarArchive jar = null;
    try {
      jar = new JarArchive(path);
      jar.list(warnings);
      return jar;
    } catch (IOException | IllegalArgumentException e) {
      if (jar != null) {
        jar.close();
      }
      throw e instanceof Refusal refusal
          ? refusal
          : new Refusal(
              path + " cannot be read as a jar (" + e.getMessage() + "). Build or fetch it again.",
              e);
    }
  }

  private void list(Consumer<String> warnings) throws Refusal {
    long total = 0;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String name = entry.getName();
      if (name.equals("/")) {
        continue; // some tools write the root itself
      }
      if (name.isEmpty() || ESCAPING.matcher(name).find()) {
        throw new Refusal(
            describe(name) + " would lie outside the output. Remove it from the jar.");
      }
      long inflated = entry.getMethod() == ZipEntry.STORED ? 0 : entry.getSize();
      if (inflated > MAX_INFLATED_ENTRY) {
        throw new Refusal(
            describe(name)
                + " inflates past the limit of "
                + (MAX_INFLATED_ENTRY >> 20)
                + " MB. Store it uncompressed, or add it after weaving.");
      }
      total += inflated;
      if (total > MAX_INFLATED_TOTAL) {
        throw new Refusal(
            path
                + " inflates past the limit of "
                + (MAX_INFLATED_TOTAL >> 30)
                + " GB. Add its resources after weaving.");
      }
      if (!names.add(name) && !entry.isDirectory()) {
        warnings.accept(describe(name) + " is there twice. The one that Java loads is kept.");
      }
    }
  }

  @Override
  public Path path() {
    return path;
  }

  @Override
  public List<String> names() {
    return List.copyOf(names);
  }

  @Override
  public List<Path> roots() {
    return List.of(real);
  }

  @Override
  public long size(String name) {
    return zip.getEntry(name).getSize();
  }

  @Override
  public boolean isStored(String name) {
    return zip.getEntry(name).getMethod() == ZipEntry.STORED;
  }

  @Override
  public byte[] launchScript() throws IOException {
    return LaunchScript.of(path, zip);
  }

  @Override
  public void copy(String name, OutputStream out) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    CRC32 checksum = new CRC32();
    byte[] buffer = new byte[8192];
    long left = entry.getSize();
    try (InputStream in = zip.getInputStream(entry)) {
      for (int count = fill(name, in, buffer); count >= 0; count = fill(name, in, buffer)) {
        left -= count;
        if (left < 0) {
          throw corrupt(name, "it inflates past its stated size");
        }
        checksum.update(buffer, 0, count);
        out.write(buffer, 0, count);
      }
    }
    if (left > 0 || checksum.getValue() != entry.getCrc()) {
      throw corrupt(name, "its size or checksum is wrong");
    }
  }

  private int fill(String name, InputStream in, byte[] buffer) throws Refusal {
    try {
      return in.read(buffer);
    } catch (IOException e) {
      throw corrupt(name, String.valueOf(e.getMessage()));
    }
  }

  private Refusal corrupt(String name, String why) {
    return new Refusal(describe(name) + " is corrupt (" + why + "). Build or fetch the jar again.");
  }

  private String describe(String name) {
    return "The entry " + name + " of " + path;
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
