package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.platform.Linked;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** Writes as code what the runtime otherwise does to libGDX's pools of iterators by reflection. */
final class GdxViews {
  private static final String UTILS = "com/badlogic/gdx/utils/";
  private static final String SWITCH = UTILS + "Collections";

  private final Classes classes;
  private final Hierarchy hierarchy;
  private final boolean present;
  private final Set<String> maps = new HashSet<>();

  GdxViews(Classes classes, Hierarchy hierarchy, Set<String> program) {
    this.classes = classes;
    this.hierarchy = hierarchy;
    // A libGDX that is used, but was not given, is taken to have the switch.
    this.present =
        hierarchy.find(SWITCH) != null
            || program.stream()
                .flatMap(name -> hierarchy.get(name).namedClasses().stream())
                .anyMatch(named -> named.startsWith(UTILS) && hierarchy.find(named) == null);
  }

  boolean isPresent() {
    return present;
  }

  /** Takes whether any twin keeps an iterator. */
  void write(boolean needed, Log log) {
    if (!isPresent()) {
      return;
    }
    writeSwitch();
    if (!classes.contain(SWITCH) && needed) {
      log.warn(
          SWITCH,
          "libGDX is not in IN, so the linker cannot reach its maps' pools. A loop that waits over keys(), values() or entries()"
              + " is safe only if the coroutine made that call itself. Add libGDX to IN to make all such loops safe.");
    }
    for (String name : classes.names()) {
      if (name.startsWith(UTILS) && hierarchy.find(name) != null) {
        for (FieldNode field : instanceFields(name)) {
          if (field.name.equals("map") && field.desc.startsWith("L" + UTILS)) {
            markView(name, Type.getType(field.desc));
          }
        }
      }
    }
  }

  // boolean before = allocateIterators; allocateIterators = allocate; return before;
  private void writeSwitch() {
    ClassNode platform = classes.edit(LinkedNames.PLATFORM);
    platform.methods.removeIf(method -> method.name.equals("setGdxSwitch"));
    GeneratorAdapter code =
        Members.method(platform, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "setGdxSwitch", "(Z)Z");
    code.getStatic(Type.getObjectType(SWITCH), "allocateIterators", Type.BOOLEAN_TYPE);
    code.loadArg(0);
    code.putStatic(Type.getObjectType(SWITCH), "allocateIterators", Type.BOOLEAN_TYPE);
    code.returnValue();
  }

  private void markView(String view, Type map) {
    if (!classes.contain(map.getInternalName())) {
      return;
    }
    String descriptor = Type.getMethodDescriptor(Type.VOID_TYPE, map, LinkedNames.OBJECT);
    if (maps.add(map.getInternalName())) {
      writeWithdrawal(map, descriptor);
    }
    ClassNode node = classes.edit(view);
    Members.implement(node, Linked.Pooled.class);
    GeneratorAdapter code = Members.method(node, Opcodes.ACC_PUBLIC, "coro$withdraw", "()V");
    code.loadThis();
    code.getField(Type.getObjectType(view), "map", map);
    code.loadThis();
    Members.invokeStatic(code, map.getInternalName(), "coro$withdraw", descriptor);
    code.returnValue();
  }

  // if (map.keys1 == view || map.keys2 == view) map.keys1 = map.keys2 = null; ...
  private void writeWithdrawal(Type map, String descriptor) {
    List<FieldNode> fields = instanceFields(map.getInternalName());
    GeneratorAdapter code =
        Members.method(
            classes.edit(map.getInternalName()),
            Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC,
            "coro$withdraw",
            descriptor);
    Object[] locals = {map.getInternalName(), RuntimeNames.OBJECT};
    for (String kind : List.of("keys", "values", "entries")) {
      List<FieldNode> pair =
          fields.stream().filter(field -> field.name.matches(kind + "[12]")).toList();
      if (pair.size() == 2) {
        Label pooled = new Label();
        Label done = new Label();
        for (int i = 0; i < 2; i++) {
          code.loadArg(0);
          code.getField(map, pair.get(i).name, Type.getType(pair.get(i).desc));
          code.loadArg(1);
          code.visitJumpInsn(
              i == 0 ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE, i == 0 ? pooled : done);
        }
        code.mark(pooled);
        code.visitFrame(Opcodes.F_NEW, 2, locals, 0, new Object[0]);
        for (FieldNode field : pair) {
          code.loadArg(0);
          code.visitInsn(Opcodes.ACONST_NULL);
          code.putField(map, field.name, Type.getType(field.desc));
        }
        code.mark(done);
        code.visitFrame(Opcodes.F_NEW, 2, locals, 0, new Object[0]);
      }
    }
    code.returnValue();
  }

  private List<FieldNode> instanceFields(String name) {
    ClassNode node = new ClassNode();
    ClassFiles.reader(classes.bytes(name)).accept(node, ClassReader.SKIP_CODE);
    return node.fields.stream().filter(field -> (field.access & Opcodes.ACC_STATIC) == 0).toList();
  }
}
