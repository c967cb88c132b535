package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.archive.Copy;
import dev.coro.agent.internal.archive.Merged;
import dev.coro.agent.internal.archive.Output;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.linker.LinkOptions;
import dev.coro.agent.internal.linker.Linker;
import dev.coro.internal.linked.Layouts;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.Type;

/**
 * The folders and jars of a whole program, to be linked into one. This is what the command {@code
 * link} and the build plugins call.
 */
public final class Application implements Closeable {
  static final String MODULE = "module-info.class";

  private final Merged archive;
  private final Program program;
  private final LinkOptions options;
  private final Log log;

  private Application(List<Archive> parts, List<Path> classPath, LinkOptions options, Log log)
      throws IOException {
    this.archive = new Merged(parts, options.target().release(), Application::isWanted);
    this.options = options;
    this.log = log;
    this.program =
        new Program(
            archive, parts.stream().map(Archive::path).toList(), classPath, Exclusions.NONE, log);
  }

  /**
   * Reads a program.
   *
   * @param in its class path, woven or not. Coro's own jars may be on it, and are passed over.
   * @param classPath is read, but stays outside the link; so does what a jar's manifest names
   * @throws Refusal if an input is missing, corrupt, signed or too large
   */
  public static Application open(
      List<Path> in, List<Path> classPath, LinkOptions options, Consumer<String> warnings)
      throws IOException {
    List<Archive> parts = new ArrayList<>();
    try {
      for (Path path : new LinkedHashSet<>(in)) {
        Archive part = Archive.open(path, warnings);
        if (isCoro(part)) {
          part.close();
        } else {
          parts.add(part);
          requireUnlinked(part);
          Weaving.requireUnsigned(part);
        }
      }
      if (parts.isEmpty()) {
        throw new Refusal(
            "There is nothing to link in " + in + ". Give the folders and jars of the program.");
      }
      return new Application(parts, classPath, options, new Log(warnings, false));
    } catch (IOException | RuntimeException e) {
      for (Archive part : parts) {
        part.close();
      }
      throw e;
    }
  }

  /** A linked runtime has what linked code calls, and lacks the bootstrap methods. */
  static void requireUnlinked(Archive archive) throws Refusal {
    List<String> names = archive.names();
    if (names.contains(Type.getInternalName(Layouts.class) + ".class")
        && !names.contains(RuntimeNames.BOOTSTRAPS + ".class")) {
      throw new Refusal(
          archive.path() + " has been linked already. Give the classes that it was made from.");
    }
  }

  /** Returns whether an archive has coro's runtime, and no classes but coro's. */
  private static boolean isCoro(Archive archive) {
    List<String> names = archive.names();
    return names.contains(RuntimeNames.BOOTSTRAPS + ".class")
        && names.stream().noneMatch(name -> name.endsWith(".class") && isWanted(name));
  }

  /** The output is no module, and gets this release's runtime in place of any that is bundled. */
  private static boolean isWanted(String entry) {
    return !entry.equals(MODULE)
        && !entry.equals("META-INF/INDEX.LIST")
        && !(RuntimeNames.isOurs(entry)
            && (entry.endsWith(".class") || entry.startsWith(RuntimeNames.AGENT)));
  }

  /** Returns the waits that will fail, and the libraries that have to be linked too. */
  public Review review() throws IOException {
    return program.review();
  }

  /**
   * Writes the linked program and the runtime, whole or not at all, to a jar or else a folder. It
   * can then only be closed.
   *
   * @param out may be none of the inputs
   * @return the number of classes written
   * @throws Refusal if a class cannot be linked, or the output cannot be written
   */
  public int linkTo(Path out) throws IOException {
    program.libraries.requireApartFrom(out);
    program.libraries.requireNoneWoven(name -> !archive.has(name + ".class"));
    program.libraries.warnOfWaits(name -> !archive.has(name + ".class"), log);
    LinkedResources.adapt(archive, log);
    SortedMap<String, byte[]> classes = new TreeMap<>();
    for (ClassEntry entry : program.classes) {
      if (!entry.name().equals(entry.info().name + ".class")) {
        throw new Refusal(
            entry.name()
                + " in "
                + archive.pathOf(entry.name())
                + " cannot be linked where it is. Give the folder in which its package begins, and its libraries as jars.");
      }
      if (entry.isModule()) {
        throw new Refusal(
            entry.name()
                + " in "
                + archive.pathOf(entry.name())
                + " cannot be linked: it is marked as a module. Compile it again.");
      }
      classes.put(entry.info().name, archive.read(entry.name()));
    }
    Map<String, byte[]> linked =
        new Linker(program.analysis, options, log).link(classes, program.reviewer::leavesAlone);
    linked.forEach((name, bytes) -> archive.put(name + ".class", bytes));
    Output.write(new Copy(archive, Map.of()), out);
    return linked.size();
  }

  @Override
  public void close() throws IOException {
    program.close();
  }
}
