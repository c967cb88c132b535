package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.archive.Copy;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The changes that weaving makes to one archive, collected in memory. */
final class Weaving {
  private static final Pattern SIGNATURE = Pattern.compile("(?i)META-INF/[^/]+\\.SF");

  private final Archive archive;
  private final Weaver weaver;
  private final Map<String, byte[]> changes = new TreeMap<>();
  private final SortedSet<String> wovenPackages = new TreeSet<>();

  /** Begins with no changes. It refuses a signed jar. */
  Weaving(Archive archive, Weaver weaver) throws Refusal {
    this.archive = archive;
    this.weaver = weaver;
    requireUnsigned(archive);
  }

  static void requireUnsigned(Archive archive) throws Refusal {
    for (String name : archive.names()) {
      if (SIGNATURE.matcher(name).matches()) {
        throw new Refusal(
            archive.path()
                + " is signed ("
                + name
                + "), and weaving would break the signature. Weave it unsigned, then sign it.");
      }
    }
  }

  void weave(ClassEntry entry) throws IOException {
    byte[] bytes = archive.read(entry.name());
    try {
      Weaver.Woven woven = weaver.weave(bytes);
      if (woven != null) {
        record(entry, bytes, woven.bytes());
        wovenPackages.add(RuntimeNames.packageOf(entry.info().name));
      }
    } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
      throw cannotWeave(entry, bytes, e);
    }
  }

  /** Opens to the runtime the packages of the classes that have been woven so far. */
  void openModule(ClassEntry descriptor) throws IOException {
    if (!wovenPackages.isEmpty()) {
      byte[] bytes = archive.read(descriptor.name());
      try {
        record(descriptor, bytes, ModuleInfo.open(bytes, wovenPackages));
      } catch (RuntimeException e) {
        throw cannotWeave(descriptor, bytes, e);
      }
    }
  }

  Copy result() {
    return new Copy(archive, changes);
  }

  private Refusal cannotWeave(ClassEntry entry, byte[] bytes, Throwable cause) {
    return new Refusal(
        entry.name()
            + " in "
            + archive.path()
            + " cannot be woven ("
            + ClassFiles.explain(bytes, cause)
            + "). Compile it again, or exclude it.",
        cause);
  }

  private void record(ClassEntry entry, byte[] old, byte[] now) {
    if (!Arrays.equals(old, now)) {
      changes.put(entry.name(), now);
    }
  }
}
