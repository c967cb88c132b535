package dev.coro.agent.internal.check;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the damage in a class file that ASM reads without a word, and that would only show where
 * another class is analysed, too late to name the file.
 */
public final class Corruption {
  private static final String FIELD = "\\[*+(?:[ZBCSIJFD]|L[^;.\\[]++;)";
  private static final Pattern FIELD_TYPE = Pattern.compile(FIELD);
  private static final Pattern METHOD_TYPE =
      Pattern.compile("\\((?:" + FIELD + ")*+\\)(?:V|" + FIELD + ")");

  private Corruption() {}

  /** Throws an unchecked exception if a name is missing or a descriptor is malformed. */
  public static void check(ClassNode node) {
    for (MethodNode method : node.methods) {
      require(METHOD_TYPE, method.desc);
      for (AbstractInsnNode instruction : method.instructions) {
        check(instruction);
      }
    }
  }

  private static void check(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      Objects.requireNonNull(call.owner, "a call has no class");
      require(METHOD_TYPE, call.desc);
    } else if (instruction instanceof FieldInsnNode field) {
      Objects.requireNonNull(field.owner, "a field has no class");
      require(FIELD_TYPE, field.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode site) {
      require(METHOD_TYPE, site.desc);
      for (Object argument : site.bsmArgs) {
        if (argument instanceof Handle handle) {
          Objects.requireNonNull(handle.getOwner(), "a handle has no class");
          require(handle.getDesc().startsWith("(") ? METHOD_TYPE : FIELD_TYPE, handle.getDesc());
        } else if (argument instanceof Type type && type.getSort() == Type.METHOD) {
          require(METHOD_TYPE, type.getDescriptor());
        }
      }
    }
  }

  private static void require(Pattern form, @Nullable String descriptor) {
    if (descriptor == null || !form.matcher(descriptor).matches()) {
      throw new IllegalArgumentException("a descriptor is malformed");
    }
  }
}
