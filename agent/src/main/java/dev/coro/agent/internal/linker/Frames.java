package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.define.FrameClass;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.frame.FrameLayout.Variable;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.linked.Layouts;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/** Writes the {@link FrameClass} of each twin, with a static initializer that makes its layout. */
final class Frames {
  private static final Type LAYOUT = Type.getType(FrameLayout.class);
  private static final Type TEXT = Type.getType(String.class);

  private final Classes classes;
  private final LinkOptions options;

  Frames(Classes classes, LinkOptions options) {
    this.classes = classes;
    this.options = options;
  }

  /** Returns the call of the class's method {@code enter}, which has the type of the site. */
  Callee enter(String host, OfFrame frame, Callee twin, String descriptor) {
    String name = Contract.className(host, frame.hash());
    if (!classes.contain(name)) {
      classes.add(
          name,
          FrameClass.generate(name, frame.variables(), twin, frame.receiver(), frame.groups()));
      writeLayout(classes.edit(name), host, frame);
    }
    return Callee.byName(Opcodes.INVOKESTATIC, name, "enter", descriptor, false);
  }

  private void writeLayout(ClassNode node, String host, OfFrame frame) {
    Type own = Type.getObjectType(node.name);
    int constant = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
    node.visitField(constant, "LAYOUT", LAYOUT.getDescriptor(), null, null);
    GeneratorAdapter getter =
        Members.method(node, Opcodes.ACC_PUBLIC, "layout", Type.getMethodDescriptor(LAYOUT));
    getter.getStatic(own, "LAYOUT", LAYOUT);
    getter.returnValue();

    GeneratorAdapter code = Members.method(node, Opcodes.ACC_STATIC, "<clinit>", "()V");
    code.push(Type.getObjectType(host));
    code.push(RuntimeNames.isRuntime(host));
    code.push(options.stripsNames() ? "?" : frame.method());
    code.push(options.stripsNames() ? "" : frame.sourceFile());
    code.push(Layouts.encodeLines(frame.lines()));
    code.push(frame.guarded());
    List<String> texts = frame.variables().stream().flatMap(this::texts).toList();
    code.push(texts.size());
    code.newArray(TEXT);
    for (int i = 0; i < texts.size(); i++) {
      code.dup();
      code.push(i);
      code.push(texts.get(i));
      code.arrayStore(TEXT);
    }
    Members.invokeStatic(
        code,
        LinkedNames.LAYOUTS,
        "of",
        "(Ljava/lang/Class;Z"
            + TEXT.getDescriptor().repeat(4)
            + "["
            + TEXT.getDescriptor()
            + ")"
            + LAYOUT);
    code.putStatic(own, "LAYOUT", LAYOUT);
    code.returnValue();
  }

  /** Only a save needs a reference's class, whose name would outlast an obfuscator. */
  private Stream<String> texts(Variable variable) {
    return Stream.of(
        variable.isReference() ? LinkedNames.OBJECT.getDescriptor() : variable.descriptor(),
        variable.usage(),
        options.stripsNames() ? variable.names().replaceAll("[^;]", "") : variable.names());
  }
}
