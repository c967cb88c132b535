package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Several archives as one, as a class loader would see them: of two entries with one name, the
 * first counts. Lists of services and licences are joined, as each of them matters.
 */
public final class Merged implements Archive {
  private static final Pattern JOINED =
      Pattern.compile(
          "(?i)META-INF/(services/[^/]+|teavm\\.properties|(LICENSE|NOTICE)(\\.txt|\\.md)?)");
  private static final Pattern VERSIONED = Pattern.compile("META-INF/versions/(\\d{1,9})/(.*)");

  /** An entry of one of the archives. */
  private record Part(Archive archive, String name) {
    long checksum() throws IOException {
      CRC32 checksum = new CRC32();
      archive.copy(name, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
      return checksum.getValue();
    }
  }

  private final List<Archive> archives;
  private final SortedMap<String, List<Part>> entries = new TreeMap<>();
  private final SortedMap<String, List<Part>> later = new TreeMap<>();
  private final SortedMap<String, byte[]> added = new TreeMap<>();

  /**
   * Merges archives, which it will close.
   *
   * @param release the newest whose entries are taken from a multi-release jar
   * @param wanted tests the names of the entries
   */
  public Merged(List<Archive> archives, int release, Predicate<String> wanted) throws IOException {
    this.archives = archives;
    for (Archive archive : archives) {
      for (Map.Entry<String, String> entry : visible(archive, release).entrySet()) {
        String name = entry.getKey();
        // The manifest of a library would give the program that library's name or main class.
        boolean foreign =
            name.equalsIgnoreCase(JarFile.MANIFEST_NAME) && !archive.equals(archives.get(0));
        if (wanted.test(name) && !foreign) {
          boolean counts = !entries.containsKey(name) || JOINED.matcher(name).matches();
          (counts ? entries : later)
              .computeIfAbsent(name, unused -> new ArrayList<>())
              .add(new Part(archive, entry.getValue()));
        }
      }
    }
  }

  /** Returns the entries of an archive, by the name under which a class loader serves each. */
  private static Map<String, String> visible(Archive archive, int release) throws IOException {
    Map<String, String> visible = new HashMap<>();
    Map<String, Integer> releases = new HashMap<>();
    int newest = isMultiRelease(archive) ? release : 0;
    for (String name : archive.names()) {
      Matcher versioned = VERSIONED.matcher(name);
      int own = versioned.matches() ? Integer.parseInt(versioned.group(1)) : 0;
      String served = own == 0 ? name : versioned.group(2);
      if (own <= newest && own >= releases.getOrDefault(served, 0) && !served.isEmpty()) {
        releases.put(served, own);
        visible.put(served, name);
      }
    }
    return visible;
  }

  private static boolean isMultiRelease(Archive archive) throws IOException {
    if (Files.isDirectory(archive.path()) || !archive.names().contains(JarFile.MANIFEST_NAME)) {
      return false;
    }
    Attributes main = manifestOf(archive).getMainAttributes();
    return Boolean.parseBoolean(main.getValue(Attributes.Name.MULTI_RELEASE));
  }

  /** Reads the manifest of an archive that has one. */
  public static Manifest manifestOf(Archive archive) throws IOException {
    byte[] text = archive.read(JarFile.MANIFEST_NAME);
    try {
      return new Manifest(new ByteArrayInputStream(text));
    } catch (IOException e) {
      throw new Refusal(
          "The manifest of "
              + archive.path()
              + " is corrupt ("
              + e.getMessage()
              + "). Build or fetch the jar again.",
          e);
    }
  }

  public List<Archive> archives() {
    return archives;
  }

  /** Returns the files, other than classes, that hide one of the same name and other content. */
  public List<String> hidden(Predicate<String> matters) throws IOException {
    List<String> hidden = new ArrayList<>();
    for (Map.Entry<String, List<Part>> entry : later.entrySet()) {
      String name = entry.getKey();
      if (!name.endsWith("/")
          && !name.endsWith(".class")
          && matters.test(name)
          && differsFromAny(parts(name).get(0), entry.getValue())) {
        hidden.add(name);
      }
    }
    return hidden;
  }

  private static boolean differsFromAny(Part first, List<Part> others) throws IOException {
    long checksum = first.checksum();
    for (Part other : others) {
      if (other.checksum() != checksum) {
        return true;
      }
    }
    return false;
  }

  public boolean has(String name) {
    return entries.containsKey(name);
  }

  /** Adds an entry, or replaces one. */
  public void put(String name, byte[] content) {
    entries.putIfAbsent(name, List.of());
    added.put(name, content);
  }

  @Override
  public Path path() {
    return archives.get(0).path();
  }

  @Override
  public Path pathOf(String name) {
    return parts(name).isEmpty() ? path() : parts(name).get(0).archive.path();
  }

  @Override
  public Path pathWith(Path root) {
    return archives.stream()
        .filter(part -> part.roots().contains(root))
        .findFirst()
        .orElseThrow()
        .path();
  }

  @Override
  public List<String> names() {
    return List.copyOf(entries.keySet());
  }

  @Override
  public List<Path> roots() {
    return archives.stream().flatMap(archive -> archive.roots().stream()).toList();
  }

  @Override
  public long size(String name) throws IOException {
    List<Part> parts = parts(name);
    return parts.size() == 1 && !added.containsKey(name)
        ? parts.get(0).archive.size(parts.get(0).name)
        : read(name).length;
  }

  @Override
  public void copy(String name, OutputStream out) throws IOException {
    byte[] content = added.get(name);
    if (content != null) {
      out.write(content);
      return;
    }
    List<Part> parts = parts(name);
    for (int i = 0; i < parts.size(); i++) {
      if (i > 0) {
        out.write('\n');
      }
      parts.get(i).archive.copy(parts.get(i).name, out);
    }
  }

  private List<Part> parts(String name) {
    return Objects.requireNonNull(entries.get(name), name);
  }

  @Override
  public void close() throws IOException {
    for (Archive archive : archives) {
      archive.close();
    }
  }
}
