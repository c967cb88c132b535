import org.objectweb.asm.*;

public class Released$BaseDump implements Opcodes {
public static byte[] dump () throws Exception {
ClassWriter classWriter = new ClassWriter(0);
MethodVisitor methodVisitor;
Handle handle0 = new Handle(Opcodes.H_INVOKESTATIC, "dev/coro/internal/link/Bootstraps", "call", "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;", false);
Handle handle1 = new Handle(Opcodes.H_INVOKESTATIC, "dev/coro/internal/link/Bootstraps", "frame", "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;", false);
classWriter.visit(V17, ACC_SUPER, "Released$Base", null, "java/lang/Object", new String[] { "Released$Actor" });
classWriter.visitSource("Released.java", null);
classWriter.visitNestHost("Released");
classWriter.visitInnerClass("Released$Base", "Released", "Base", ACC_STATIC);
classWriter.visitInnerClass("Released$Actor", "Released", "Actor", ACC_STATIC | ACC_ABSTRACT | ACC_INTERFACE);
{
methodVisitor = classWriter.visitMethod(0, "<init>", "()V", null, null);
methodVisitor.visitCode();
Label label0 = new Label();
methodVisitor.visitLabel(label0);
methodVisitor.visitLineNumber(13, label0);
methodVisitor.visitVarInsn(ALOAD, 0);
methodVisitor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
methodVisitor.visitInsn(RETURN);
Label label1 = new Label();
methodVisitor.visitLabel(label1);
methodVisitor.visitLocalVariable("this", "LReleased$Base;", null, label0, label1, 0);
methodVisitor.visitMaxs(1, 1);
methodVisitor.visitEnd();
}
{
methodVisitor = classWriter.visitMethod(ACC_PUBLIC, "act", "()J", null, null);
methodVisitor.visitCode();
Label label0 = new Label();
methodVisitor.visitLabel(label0);
methodVisitor.visitLineNumber(14, label0);
methodVisitor.visitMethodInsn(INVOKESTATIC, "dev/coro/Coroutines", "waitFixedUpdate", "()V", false);
methodVisitor.visitLdcInsn(Long.valueOf(1099511627776L));
methodVisitor.visitInsn(LRETURN);
Label label1 = new Label();
methodVisitor.visitLabel(label1);
methodVisitor.visitLocalVariable("this", "LReleased$Base;", null, label0, label1, 0);
methodVisitor.visitMaxs(2, 1);
methodVisitor.visitEnd();
}
{
methodVisitor = classWriter.visitMethod(ACC_PRIVATE | ACC_SYNTHETIC, "act", "(Ldev/coro/internal/frame/Carrier;Ldev/coro/internal/frame/Frame;I)J", null, null);
methodVisitor.visitCode();
Label label0 = new Label();
Label label1 = new Label();
methodVisitor.visitTryCatchBlock(label0, label1, label1, null);
methodVisitor.visitVarInsn(ALOAD, 2);
Label label2 = new Label();
methodVisitor.visitJumpInsn(IFNONNULL, label2);
Label label3 = new Label();
methodVisitor.visitLabel(label3);
methodVisitor.visitLineNumber(14, label3);
methodVisitor.visitVarInsn(ALOAD, 1);
methodVisitor.visitInsn(ACONST_NULL);
methodVisitor.visitVarInsn(ILOAD, 3);
methodVisitor.visitInvokeDynamicInsn("waitFixedUpdate", "(Ldev/coro/internal/frame/Carrier;Ldev/coro/internal/frame/Frame;I)V", handle0, new Object[]{Integer.valueOf(1), Integer.valueOf(6), Type.getType("Ldev/coro/Coroutines;"), Type.getType("()V")});
methodVisitor.visitInsn(ICONST_0);
methodVisitor.visitJumpInsn(GOTO, label0);
Label label4 = new Label();
methodVisitor.visitLabel(label4);
methodVisitor.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
methodVisitor.visitLdcInsn(Long.valueOf(1099511627776L));
methodVisitor.visitInsn(LRETURN);
methodVisitor.visitLabel(label2);
methodVisitor.visitFrame(Opcodes.F_FULL, 4, new Object[] {Opcodes.TOP, "dev/coro/internal/frame/Carrier", "dev/coro/internal/frame/Frame", Opcodes.INTEGER}, 0, new Object[] {});
methodVisitor.visitVarInsn(ALOAD, 2);
methodVisitor.visitLdcInsn(Long.valueOf(3917488003574092750L));
methodVisitor.visitMethodInsn(INVOKEVIRTUAL, "dev/coro/internal/frame/Frame", "verify", "(J)V", false);
methodVisitor.visitInsn(ICONST_0);
methodVisitor.visitVarInsn(ISTORE, 3);
methodVisitor.visitVarInsn(ALOAD, 2);
methodVisitor.visitTypeInsn(CHECKCAST, "Released$Base$coro$trh5lk4h50pa");
methodVisitor.visitInsn(DUP);
methodVisitor.visitFieldInsn(GETFIELD, "Released$Base$coro$trh5lk4h50pa", "v0", "LReleased$Base;");
methodVisitor.visitVarInsn(ASTORE, 0);
methodVisitor.visitInsn(POP);
methodVisitor.visitJumpInsn(GOTO, label4);
methodVisitor.visitLabel(label0);
methodVisitor.visitFrame(Opcodes.F_FULL, 4, new Object[] {"Released$Base", "dev/coro/internal/frame/Carrier", "dev/coro/internal/frame/Frame", Opcodes.INTEGER}, 1, new Object[] {Opcodes.INTEGER});
methodVisitor.visitVarInsn(ALOAD, 1);
methodVisitor.visitVarInsn(ALOAD, 2);
methodVisitor.visitInvokeDynamicInsn("enter", "(ILdev/coro/internal/frame/Carrier;Ldev/coro/internal/frame/Frame;)Ldev/coro/internal/frame/Frame;", handle1, new Object[]{Integer.valueOf(1), Long.valueOf(3917488003574092750L), "act", Type.getType("()J"), Integer.valueOf(0), "Released.java", "\u000e", "0", "\u0001\u0000", "LReleased$Base;", "0", "Lthis"});
methodVisitor.visitTypeInsn(CHECKCAST, "Released$Base$coro$trh5lk4h50pa");
methodVisitor.visitVarInsn(ALOAD, 0);
methodVisitor.visitMethodInsn(INVOKEVIRTUAL, "Released$Base$coro$trh5lk4h50pa", "save0", "(LReleased$Base;)LReleased$Base$coro$trh5lk4h50pa;", false);
methodVisitor.visitInsn(LCONST_0);
methodVisitor.visitInsn(LRETURN);
methodVisitor.visitLabel(label1);
methodVisitor.visitFrame(Opcodes.F_FULL, 4, new Object[] {Opcodes.TOP, "dev/coro/internal/frame/Carrier", "dev/coro/internal/frame/Frame", Opcodes.INTEGER}, 1, new Object[] {"java/lang/Throwable"});
methodVisitor.visitVarInsn(ALOAD, 1);
methodVisitor.visitInsn(SWAP);
methodVisitor.visitFieldInsn(PUTFIELD, "dev/coro/internal/frame/Carrier", "broken", "Ljava/lang/Throwable;");
methodVisitor.visitInsn(LCONST_0);
methodVisitor.visitInsn(LRETURN);
methodVisitor.visitLocalVariable("this", "LReleased$Base;", null, label3, label2, 0);
methodVisitor.visitMaxs(7, 5);
methodVisitor.visitEnd();
}
{
methodVisitor = classWriter.visitMethod(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, "coro$contract$1", "()V", null, null);
methodVisitor.visitCode();
methodVisitor.visitInsn(RETURN);
methodVisitor.visitMaxs(0, 0);
methodVisitor.visitEnd();
}
classWriter.visitEnd();
return classWriter.toByteArray();
}
}
