package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a copy whole or not at all, and never over what cannot be made again. */
public final class Output {
  private static final Pattern JAR = Pattern.compile("(?is).*\\.(jar|war|zip)");

  private Output() {}

  /** Writes a jar if the name says so, and else a folder. It replaces an earlier output. */
  public static void write(Copy copy, Path out) throws IOException {
    Path target = realPath(out);
    for (Path root : copy.original().roots()) {
      if (target.startsWith(root) || root.startsWith(target)) {
        throw new Refusal(
            "The output "
                + out
                + relation(target, root)
                + " the input "
                + copy.original().pathWith(root)
                + ". Choose a place beside it.");
      }
    }
    boolean jar = !Files.isDirectory(target) && JAR.matcher(out.toString()).matches();
    if (!jar && Files.exists(target)) {
      requireEarlierOutput(out, target, copy.original());
    }
    try (Staging staging = new Staging(target)) {
      if (jar) {
        copy.writeJar(staging.fresh());
      } else {
        copy.writeFolder(staging.fresh());
      }
      staging.commit();
    } catch (Refusal e) {
      throw e;
    } catch (IOException | InvalidPathException e) {
      throw new Refusal("Cannot write " + out + " (" + e + "). Choose another output.", e);
    }
  }

  private static String relation(Path target, Path input) {
    if (target.equals(input)) {
      return " is";
    }
    return target.startsWith(input) ? " is inside" : " holds";
  }

  /**
   * Puts the changes into the original, which it closes. A jar is replaced whole. In a folder each
   * changed file is, so that the others keep the times by which a build tool judges them.
   */
  public static void overwrite(Copy copy) throws IOException {
    Path target = copy.original().path().toRealPath();
    if (Files.isDirectory(target)) {
      for (Map.Entry<String, byte[]> change : copy.changes().entrySet()) {
        try (Staging staging = new Staging(target.resolve(change.getKey()))) {
          Files.write(staging.fresh(), change.getValue());
          staging.commit();
        }
      }
    } else if (!copy.changes().isEmpty()) {
      try (Staging staging = new Staging(target)) {
        copy.writeJar(staging.fresh());
        copy.original().close(); // Windows does not replace an open file
        staging.commit();
      }
    }
    copy.original().close();
  }

  /** Takes a folder for an earlier output if it has only classes, and files that the input has. */
  private static void requireEarlierOutput(Path out, Path target, Archive in) throws IOException {
    if (!Files.isDirectory(target)) {
      throw new Refusal(
          "The output " + out + " is a file, but not named *.jar. Delete it, or choose another.");
    }
    Set<String> known = new HashSet<>(in.names());
    try (Stream<Path> files = Files.walk(target)) {
      for (Path file : files.sorted().toList()) {
        String name = FolderArchive.nameOf(target, file);
        if (!Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)
            && !name.endsWith(".class")
            && !known.contains(name)) {
          throw new Refusal(
              "The output "
                  + out
                  + " holds "
                  + name
                  + ", which is not in the input and would be lost."
                  + " Delete it, or choose another folder.");
        }
      }
    }
  }

  /** Resolves the links of a path whose end may not exist yet. */
  public static Path realPath(Path path) throws IOException {
    Path parent = path.toAbsolutePath().getParent();
    if (parent == null || Files.exists(path)) {
      return path.toRealPath();
    }
    Path resolved = realPath(parent).resolve(path.getFileName()).normalize();
    return Files.exists(resolved) ? resolved.toRealPath() : resolved;
  }
}
