import org.objectweb.asm.*;

public class Released$ActorDump implements Opcodes {
public static byte[] dump () throws Exception {
ClassWriter classWriter = new ClassWriter(0);
MethodVisitor methodVisitor;
classWriter.visit(V17, ACC_ABSTRACT | ACC_INTERFACE, "Released$Actor", null, "java/lang/Object", null);
classWriter.visitSource("Released.java", null);
classWriter.visitNestHost("Released");
classWriter.visitInnerClass("Released$Actor", "Released", "Actor", ACC_STATIC | ACC_ABSTRACT | ACC_INTERFACE);
{
methodVisitor = classWriter.visitMethod(ACC_PUBLIC | ACC_ABSTRACT, "act", "()J", null, null);
methodVisitor.visitEnd();
}
classWriter.visitEnd();
return classWriter.toByteArray();
}
}
