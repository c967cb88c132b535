package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.rewrite.model.Host;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import dev.coro.internal.link.BootstrapArguments.OfNoted;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/**
 * Points the lambda sites of a method at our bootstrap if their target may wait or the program
 * saves or is being linked, and back at the JDK's if an earlier weaving did that and it no longer
 * holds.
 */
final class LambdaSites extends MethodVisitor {
  private final Host host;

  /** Numbers a site alike in the original and in the twin, and differently from all others. */
  private int number;

  private final List<InvokeDynamicInsnNode> written;

  /** Makes a visitor that also adds each of those sites to a list, as it has written it. */
  LambdaSites(
      Host host, MethodInfo method, MethodVisitor next, List<InvokeDynamicInsnNode> written) {
    super(Opcodes.ASM9, next);
    this.host = host;
    this.number = 1021 * method.signature().hashCode();
    this.written = written;
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... all) {
    List<Object> arguments = Lambda.argumentsOf(bootstrap, all);
    if (arguments == null) {
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, all);
      return;
    }
    Lambda lambda = Lambda.of(name, descriptor, bootstrap, all);
    InvokeDynamicInsnNode site;
    if (lambda != null && host.needsOurBootstrap(lambda)) {
      site = Emit.site(name, descriptor, new OfFunction(number++, arguments));
    } else if (host.additions() == Additions.ALL || host.plan().isForLinking()) {
      site = Emit.site(name, descriptor, new OfNoted(new OfFunction(number++, arguments)));
    } else {
      site =
          new InvokeDynamicInsnNode(
              name, descriptor, RuntimeNames.metafactory(arguments), arguments.toArray());
    }
    written.add(site);
    super.visitInvokeDynamicInsn(name, descriptor, site.bsm, site.bsmArgs);
  }
}
