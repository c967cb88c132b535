package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassFiles;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.SerialVersionUIDAdder;
import org.objectweb.asm.tree.ClassNode;

/** Keeps the default {@code serialVersionUID} of each class, which linking would change. */
final class SerialVersions {
  private static final String FIELD = "serialVersionUID";

  private SerialVersions() {}

  /** Takes the classes as they were given. */
  static void pin(Classes classes, Hierarchy hierarchy, Map<String, byte[]> program) {
    for (ClassNode node : classes.edited()) {
      byte[] given = program.get(node.name);
      if (given != null && mayUseDefault(node, hierarchy)) {
        ClassFiles.reader(given).accept(new Adder(node), ClassReader.SKIP_CODE);
      }
    }
  }

  /** A supertype that is missing may be serializable. */
  private static boolean mayUseDefault(ClassNode node, Hierarchy hierarchy) {
    return (node.access & (Opcodes.ACC_ENUM | Opcodes.ACC_RECORD)) == 0
        && node.fields.stream().noneMatch(field -> field.name.equals(FIELD))
        && hierarchy.supertypes(node.name).stream()
            .anyMatch(type -> type.equals("java/io/Serializable") || hierarchy.find(type) == null);
  }

  private static final class Adder extends SerialVersionUIDAdder {
    private final ClassNode linked;

    Adder(ClassNode linked) {
      super(Opcodes.ASM9, null);
      this.linked = linked;
    }

    @Override
    protected void addSVUID(long value) {
      int access =
          ((linked.access & Opcodes.ACC_INTERFACE) == 0 ? Opcodes.ACC_PRIVATE : Opcodes.ACC_PUBLIC)
              | Opcodes.ACC_STATIC
              | Opcodes.ACC_FINAL
              | Opcodes.ACC_SYNTHETIC;
      linked.visitField(access, FIELD, "J", null, value);
    }
  }
}
