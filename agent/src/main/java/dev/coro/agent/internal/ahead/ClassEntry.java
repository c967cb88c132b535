package dev.coro.agent.internal.ahead;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.Refusal;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.check.Corruption;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * A class file of the input.
 *
 * @param name of its entry
 * @param release from which a multi-release jar serves it, or 0
 * @param mixin whether it is marked {@code @Mixin}
 */
record ClassEntry(String name, int release, ClassInfo info, boolean mixin) {
  /** The folders in which class loaders look for packages. */
  private static final Pattern ROOT =
      Pattern.compile("(?:(?:BOOT|WEB)-INF/classes/)?(?:META-INF/versions/(\\d{1,9})/)?");

  /**
   * Reads all classes that a loader could find, lowest release first. Any corrupt one is refused.
   */
  static List<ClassEntry> allOf(Archive archive, Log log) throws IOException {
    List<ClassEntry> classes = new ArrayList<>();
    for (String name : archive.names()) {
      // macOS keeps the attributes of a file in another, named "._" and so on.
      if (!name.endsWith(".class") || name.startsWith("._") || name.contains("/._")) {
        continue;
      }
      ClassEntry entry = parse(archive, name);
      String own = entry.info.name + ".class";
      Matcher root = ROOT.matcher(name);
      if (root.lookingAt() && name.substring(root.end()).equals(own)) {
        int release = root.group(1) == null ? 0 : Integer.parseInt(root.group(1));
        classes.add(new ClassEntry(name, release, entry.info, entry.mixin));
      } else {
        log.warn(
            "misplaced",
            name
                + " in "
                + archive.pathOf(name)
                + " is not at "
                + own
                + ", so it and its like count as resources."
                + " If they are code, give the folder in which their packages begin.");
      }
    }
    classes.sort(Comparator.comparingInt(ClassEntry::release));
    return classes;
  }

  private static ClassEntry parse(Archive archive, String name) throws IOException {
    String subject = name + " in " + archive.pathOf(name);
    if (archive.size(name) > ClassFiles.MAX_SIZE) {
      throw new Refusal(
          subject
              + " is past the limit of "
              + (ClassFiles.MAX_SIZE >> 20)
              + " MB for a class. Remove it.");
    }
    byte[] bytes = archive.read(name);
    try {
      ClassNode node = new ClassNode();
      ClassFiles.reader(bytes).accept(node, 0);
      Corruption.check(node);
      return new ClassEntry(name, 0, ClassInfo.ofInput(bytes), Mixins.isMarked(node));
    } catch (RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError e) {
      throw new Refusal(
          subject + " is corrupt (" + ClassFiles.explain(bytes, e) + "). Compile it again.", e);
    }
  }

  boolean isModule() {
    return (info.access & Opcodes.ACC_MODULE) != 0;
  }
}
