package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * An archive with some entries replaced. The bytes that it writes depend on their names and content
 * alone. A jar keeps its launch script and its permissions.
 *
 * @param changes the new content of entries, by name
 */
public record Copy(Archive original, Map<String, byte[]> changes) {
  /** Early, but not so early that a time zone could put it before the format's epoch. */
  private static final LocalDateTime TIME = LocalDateTime.of(1980, 2, 1, 0, 0);

  /** JarInputStream finds the manifest only at the start. */
  private static final List<String> FIRST = List.of("META-INF/", "META-INF/MANIFEST.MF");

  /** More need the Zip64 format, whose offsets would have to count the script. */
  private static final int MAX_ENTRIES_AFTER_SCRIPT = 65_534;

  void writeJar(Path file) throws IOException {
    List<String> names = new ArrayList<>(original.names());
    names.sort(Comparator.comparingInt(Copy::rank));
    byte[] script = original.launchScript();
    if (script.length > 0 && names.size() > MAX_ENTRIES_AFTER_SCRIPT) {
      throw new Refusal(
          original.path()
              + " has a launch script and more than "
              + MAX_ENTRIES_AFTER_SCRIPT
              + " entries. Weave the plain jar, and add the script afterwards.");
    }
    try (OutputStream raw = new BufferedOutputStream(Files.newOutputStream(file));
        ZipOutputStream out = new ZipOutputStream(raw)) {
      raw.write(script);
      for (String name : names) {
        Staging.checkNotStopped();
        out.putNextEntry(header(name));
        write(name, out);
      }
    }
    keepPermissions(file);
  }

  private void keepPermissions(Path jar) throws IOException {
    PosixFileAttributeView from =
        Files.getFileAttributeView(original.path(), PosixFileAttributeView.class);
    if (from != null && Files.isRegularFile(original.path())) {
      Set<PosixFilePermission> permissions = EnumSet.of(PosixFilePermission.OWNER_WRITE);
      permissions.addAll(from.readAttributes().permissions());
      if (!permissions.equals(Files.getPosixFilePermissions(jar))) { // some disks have none to set
        Files.setPosixFilePermissions(jar, permissions);
      }
    }
  }

  void writeFolder(Path folder) throws IOException {
    Files.createDirectory(folder);
    for (String name : original.names()) {
      Staging.checkNotStopped();
      Path file = folder.resolve(name);
      if (name.endsWith("/")) {
        Files.createDirectories(file);
        continue;
      }
      Files.createDirectories(file.getParent());
      // Two names may be one file here, as where case does not count. That has to fail.
      try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
        write(name, out);
      }
      if (original.isExecutable(name)) {
        file.toFile().setExecutable(true, false);
      }
    }
  }

  private static int rank(String name) {
    int rank = FIRST.indexOf(name.toUpperCase(Locale.ROOT));
    return rank < 0 ? FIRST.size() : rank;
  }

  private ZipEntry header(String name) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTimeLocal(TIME);
    if (original.isStored(name)) {
      CRC32 checksum = new CRC32();
      write(name, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
      byte[] changed = changes.get(name);
      entry.setMethod(ZipEntry.STORED);
      entry.setSize(changed == null ? original.size(name) : changed.length);
      entry.setCrc(checksum.getValue());
    }
    return entry;
  }

  private void write(String name, OutputStream out) throws IOException {
    byte[] changed = changes.get(name);
    if (changed == null) {
      original.copy(name, out);
    } else {
      out.write(changed);
    }
  }
}
