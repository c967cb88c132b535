package dev.coro.agent.internal.classfile;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Reads the methods of a class into {@link MethodInfo}s. */
final class MethodScanner extends ClassVisitor {
  private final Map<String, MethodInfo> methods = new LinkedHashMap<>();

  private MethodScanner() {
    super(Opcodes.ASM9);
  }

  static Map<String, MethodInfo> scan(ClassReader reader, boolean bodies) {
    MethodScanner scanner = new MethodScanner();
    reader.accept(
        scanner, bodies ? ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES : ClassReader.SKIP_CODE);
    return scanner.methods;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    if (RuntimeNames.isWovenIn(name, descriptor)) {
      return null;
    }
    MethodInfo method = new MethodInfo(access, name, descriptor);
    methods.put(method.signature(), method);
    return new MethodVisitor(api) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String type, boolean visible) {
        method.yields |= type.equals(RuntimeNames.YIELDS);
        if (!type.equals(RuntimeNames.TWINNED)) {
          return null;
        }
        method.twinned = true;
        return new AnnotationVisitor(api) {
          @Override
          public void visit(String element, Object value) {
            method.recordName = (String) value;
          }
        };
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String called, String type, boolean isInterface) {
        if (called.charAt(0) != '<' && owner.charAt(0) != '[') {
          method.calls.add(Call.of(opcode, owner, called, Objects.requireNonNull(type)));
        }
      }

      @Override
      public void visitInvokeDynamicInsn(
          String called, String type, Handle bootstrap, Object... arguments) {
        method.hasLambdaSites |= Lambda.argumentsOf(bootstrap, arguments) != null;
        Lambda lambda = Lambda.of(called, type, bootstrap, arguments);
        if (lambda != null) {
          method.lambdas.add(lambda);
        }
      }
    };
  }
}
