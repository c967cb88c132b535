package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.outline.ClassOutline;
import dev.coro.agent.internal.outline.Labels;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.agent.internal.rewrite.model.TwinModel;
import dev.coro.internal.diagnose.Cause;
import dev.coro.internal.diagnose.Notes.Note;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;
import org.objectweb.asm.tree.MethodNode;

/**
 * Writes one woven class: its originals, copied but for their lambda sites and the iterators that
 * they track, then its twins, and its table if it gets one.
 */
final class ClassRewriter {
  /** HotSpot does not compile a method with more bytes of code. */
  private static final int HUGE = 8000;

  private final byte[] bytes;
  private final ClassReader reader;
  private final Log log;
  private final Map<String, Note> refused = new HashMap<>();
  private Host host;

  /** Null if the class gets no table. */
  private final @Nullable ClassOutline outline;

  ClassRewriter(byte[] bytes, Host host, Log log) {
    this.bytes = bytes;
    this.reader = ClassFiles.reader(bytes);
    this.log = log;
    this.host = host;
    this.outline =
        host.additions() == Additions.NONE
            ? null
            : new ClassOutline(bytes, host.plan().analysis().index());
  }

  Weaver.Woven rewrite() {
    if (outline != null) {
      for (MethodNode method : outline.methods().values()) {
        Labels.check(host.name(), method, log);
      }
    }
    while (true) {
      try {
        return attempt();
      } catch (MethodTooLargeException e) {
        String signature =
            e.getMethodName() + e.getDescriptor().replace(RuntimeNames.TWIN_PARAMETERS, "");
        if (refused.containsKey(signature) || !host.twins().contains(signature)) {
          throw e;
        }
        refuse(signature, Cause.TOO_LARGE, "");
      }
    }
  }

  private Weaver.Woven attempt() {
    TableWriter table = outline == null ? null : new TableWriter(outline);
    ClassWriter writer = new ClassWriter(reader, 0);
    // Widening the jumps of a twin of over 32 KB takes more work than ASM allows by default.
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    reader.accept(new Originals(writer, table), 0);
    Copies copies = new Copies();
    reader.accept(copies, ClassReader.EXPAND_FRAMES);
    for (MethodNode copy : copies.methods) {
      twinOf(copy, table).accept(writer);
    }
    Markers.write(bytes, writer);
    String description = table == null ? "" : table.write(host, writer);
    return new Weaver.Woven(writer.toByteArray(), host.twins(), host.additions(), description);
  }

  private MethodNode twinOf(MethodNode copy, @Nullable TableWriter table) {
    String signature = copy.name + copy.desc;
    if (!refused.containsKey(signature)) {
      try {
        int before = sizeIfLarge(copy);
        TwinModel model =
            TwinWriter.rewrite(host, copy, outline == null ? null : outline.outlineOf(signature));
        if (table != null && model != null) {
          table.addTwin(signature, model);
        }
        if (before <= HUGE && sizeIfLarge(copy) > HUGE) {
          log.note(
              subject(signature)
                  + " grows past "
                  + HUGE
                  + " bytes, so in coroutines HotSpot will interpret it. If it is hot, split it.");
        }
        return copy;
      } catch (RuntimeException | StackOverflowError e) {
        refuse(signature, Cause.NOT_REWRITTEN, ClassFiles.explain(bytes, e));
      }
    }
    Note note = Objects.requireNonNull(refused.get(signature));
    return TwinWriter.stub(
        host,
        Objects.requireNonNull(host.info().methods().get(signature)),
        note.cause(),
        note.detail());
  }

  private static int sizeIfLarge(MethodNode method) {
    if (method.instructions.size() < HUGE / 8) {
      return 0;
    }
    CodeSizeEvaluator size = new CodeSizeEvaluator(null);
    method.instructions.accept(size);
    return size.getMinSize();
  }

  private void refuse(String signature, Cause cause, String detail) {
    refused.put(signature, new Note(cause, detail));
    log.warn(
        host.name() + signature,
        cause.explain(subject(signature), detail) + " Until then it runs, but cannot wait.");
  }

  private String subject(String signature) {
    return RuntimeNames.dotted(host.name()) + "." + signature.substring(0, signature.indexOf('('));
  }

  private final class Originals extends ClassVisitor {
    private final @Nullable TableWriter table;

    Originals(ClassWriter writer, @Nullable TableWriter table) {
      super(Opcodes.ASM9, writer);
      this.table = table;
    }

    @Override
    public void visit(
        int version,
        int access,
        String name,
        @Nullable String signature,
        @Nullable String superName,
        String[] interfaces) {
      // invokedynamic needs version 51.
      int major = Math.max(ClassFiles.major(bytes), Opcodes.V1_7);
      super.visit((version & 0xFFFF0000) | major, access, name, signature, superName, interfaces);
    }

    @Override
    public void visitSource(@Nullable String source, @Nullable String debug) {
      host = host.withSourceFile(source == null ? "" : source);
      super.visitSource(source, debug);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      if (RuntimeNames.isWovenIn(name, descriptor)
          && (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0) {
        return null;
      }
      MethodInfo method = host.info().methods().get(name + descriptor);
      MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
      if (method == null) {
        return next;
      }
      if (host.additions() == Additions.ALL && TrackedIterators.mayHaveAny(method)) {
        next = TrackedIterators.inOriginal(host.name(), method, next);
      }
      // With no visitor in between, ASM copies the method's bytes.
      if (!method.hasLambdaSites()) {
        return next;
      }
      return new LambdaSites(
          host,
          method,
          next,
          table == null ? new ArrayList<>() : table.lambdasOf(method.signature()));
    }
  }

  private final class Copies extends ClassVisitor {
    final List<MethodNode> methods = new ArrayList<>();

    Copies() {
      super(Opcodes.ASM9);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
        int access,
        String name,
        String descriptor,
        @Nullable String signature,
        String @Nullable [] exceptions) {
      MethodInfo method = host.info().methods().get(name + descriptor);
      if (method == null || !host.twins().contains(method.signature())) {
        return null;
      }
      MethodNode copy = new MethodNode(access, name, descriptor, null, exceptions);
      methods.add(copy);
      return new LambdaSites(host, method, copy, new ArrayList<>());
    }
  }
}
