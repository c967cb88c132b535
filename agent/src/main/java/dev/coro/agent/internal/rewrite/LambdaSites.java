package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Points the lambda sites of a method at our bootstrap if their target may wait, and back at the
 * JDK's if an earlier weaving did that and it no longer holds.
 */
final class LambdaSites extends MethodVisitor {
  private static final Handle PLAIN =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          RuntimeNames.LAMBDA_FACTORY,
          "metafactory",
          RuntimeNames.BOOTSTRAP.replace(
              "[Ljava/lang/Object;",
              "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;"),
          false);
  private static final Handle ALTERNATE =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          RuntimeNames.LAMBDA_FACTORY,
          "altMetafactory",
          RuntimeNames.BOOTSTRAP,
          false);

  private final Host host;

  /** Numbers a site alike in the original and in the twin, and differently from all others. */
  private int number;

  LambdaSites(Host host, MethodInfo method, MethodVisitor next) {
    super(Opcodes.ASM9, next);
    this.host = host;
    this.number = 1021 * method.signature().hashCode();
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    Lambda lambda = Lambda.of(name, descriptor, bootstrap, arguments);
    if (lambda == null) {
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    } else if (host.needsOurBootstrap(lambda)) {
      OfFunction function = new OfFunction(number++, lambda.arguments());
      super.visitInvokeDynamicInsn(
          name,
          descriptor,
          RuntimeNames.bootstrap(function.bootstrap()),
          function.withVersion(Contract.VERSION));
    } else {
      super.visitInvokeDynamicInsn(
          name,
          descriptor,
          lambda.arguments().size() > 3 ? ALTERNATE : PLAIN,
          lambda.arguments().toArray());
    }
  }
}
