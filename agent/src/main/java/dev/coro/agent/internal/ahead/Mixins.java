package dev.coro.agent.internal.ahead;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.ClassNode;

/**
 * The classes that SpongePowered's Mixin copies into others: those marked {@code @Mixin}, and those
 * nested in them. Woven code names its own class, so it cannot be copied.
 */
final class Mixins {
  private static final String MARK = "Lorg/spongepowered/asm/mixin/Mixin;";

  private final Set<String> marked;

  Mixins(List<ClassEntry> classes) {
    this.marked =
        classes.stream()
            .filter(ClassEntry::mixin)
            .map(entry -> entry.info().name)
            .collect(Collectors.toSet());
  }

  static boolean isMarked(ClassNode node) {
    return node.invisibleAnnotations != null
        && node.invisibleAnnotations.stream().anyMatch(annotation -> MARK.equals(annotation.desc));
  }

  /** Takes an internal name. */
  boolean contain(String name) {
    int nested = name.lastIndexOf('$');
    return marked.contains(name) || (nested > 0 && contain(name.substring(0, nested)));
  }
}
