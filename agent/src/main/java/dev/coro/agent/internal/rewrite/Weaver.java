package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.rewrite.model.Host;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Weaves one class at a time, for the agent and ahead of time alike. It first takes out what an
 * earlier weaving put in, so weaving twice changes nothing.
 */
public final class Weaver {
  /**
   * A woven class.
   *
   * @param twins the methods that have one, by name and descriptor
   * @param description the text in its table, or empty if it has none
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Woven(byte[] bytes, Set<String> twins, Additions additions, String description) {}

  private final Plan plan;
  private final Log log;
  private final boolean debugging;

  /** Makes a weaver. For a debugger, twins are not synthetic and keep their dead locals. */
  public Weaver(Plan plan, Log log, boolean debugging) {
    this.plan = plan;
    this.log = log;
    this.debugging = debugging;
  }

  /**
   * Returns the woven class, or null if it needs no change or has no stack maps.
   *
   * @throws RuntimeException if it cannot be read or written as a whole
   */
  public @Nullable Woven weave(byte[] bytes) {
    ClassInfo info = new ClassInfo(bytes, null);
    Host host = new Host(info, "", new HashSet<>(), plan, debugging, additionsFor(info));
    selectTwins(host);
    boolean needed =
        needsWeaving(host) || (host.additions() == Additions.ALL && Savables.areIn(info, bytes));
    return needed ? weave(bytes, host) : null;
  }

  /**
   * Weaves a class with the given twins, as far as it has such methods, and the given additions: a
   * hot swap cannot change either.
   */
  public @Nullable Woven weave(byte[] bytes, Set<String> twins, Additions additions) {
    return weave(
        bytes, new Host(new ClassInfo(bytes, null), "", twins, plan, debugging, additions));
  }

  private @Nullable Woven weave(byte[] bytes, Host host) {
    ClassInfo info = host.info();
    // Before version 52, an interface can have no private method.
    if (!StackMaps.arePresent(bytes) || (info.isInterface() && info.version < Opcodes.V1_8)) {
      return null;
    }
    Woven woven = rewrite(bytes, host);
    boolean same = info.pool.woven && areEquivalent(bytes, woven.bytes());
    return same ? new Woven(bytes, woven.twins(), woven.additions(), woven.description()) : woven;
  }

  private Woven rewrite(byte[] bytes, Host host) {
    try {
      return new ClassRewriter(bytes, host, log).rewrite();
    } catch (RuntimeException e) {
      if (host.additions() == Additions.NONE) {
        throw e;
      }
      Host plain = new Host(host.info(), "", host.twins(), plan, debugging, Additions.NONE);
      Woven woven = new ClassRewriter(bytes, plain, log).rewrite();
      log.warn(
          host.name(),
          RuntimeNames.dotted(host.name())
              + " could not be given what saves need ("
              + ClassFiles.explain(bytes, e)
              + "). It runs, but its lambdas and waiting calls cannot be saved. If it is large, split it.");
      return woven;
    }
  }

  /**
   * The runtime is the same for all programs, so those of its classes that name records describe
   * them.
   */
  private Additions additionsFor(ClassInfo info) {
    if (plan.isForLinking()) {
      return Additions.NONE;
    }
    if (RuntimeNames.isRuntime(info.name)) {
      for (MethodInfo method : info.methods().values()) {
        if (!method.recordName().isEmpty()) {
          return Additions.TABLE;
        }
      }
      return Additions.NONE;
    }
    if (plan.saves() || info.pool.hasTable) { // what a build has asked for stays
      return Additions.ALL;
    }
    return debugging ? Additions.TABLE : Additions.NONE;
  }

  /** javac can put a constant into the pool twice, and ASM need not pick the same one each time. */
  private static boolean areEquivalent(byte[] one, byte[] other) {
    return Arrays.equals(one, other) || Arrays.equals(withNewPool(one), withNewPool(other));
  }

  private static byte[] withNewPool(byte[] bytes) {
    ClassWriter writer = new ClassWriter(0);
    writer.setComputeLimits(Integer.MAX_VALUE, Long.MAX_VALUE);
    ClassFiles.reader(bytes).accept(writer, 0);
    return writer.toByteArray();
  }

  private static void selectTwins(Host host) {
    boolean runtime = RuntimeNames.isRuntime(host.name());
    boolean changed = true;
    while (changed) { // again, since a private method waits if it has a twin
      changed = false;
      for (MethodInfo method : host.info().methods().values()) {
        if (method.canHaveTwin()
            && !host.twins().contains(method.signature())
            && (runtime ? method.isTwinned() : callsWait(host, method))) {
          changed = host.twins().add(method.signature());
        }
      }
    }
  }

  /**
   * A class whose only wait is bound to fail is marked too, so that the error does not blame a
   * missing agent.
   */
  private static boolean needsWeaving(Host host) {
    boolean needed = host.info().pool.woven || !host.twins().isEmpty();
    for (MethodInfo method : host.info().methods().values()) {
      for (Lambda lambda : method.lambdas) {
        needed = needed || host.needsOurBootstrap(lambda);
      }
      needed =
          needed
              || (host.info().pool.mentionsCoro
                  && !RuntimeNames.isRuntime(host.name())
                  && callsWait(host, method));
    }
    return needed;
  }

  private static boolean callsWait(Host host, MethodInfo method) {
    for (Call call : method.calls) {
      if (host.mayWait(call)) {
        return true;
      }
    }
    return false;
  }
}
