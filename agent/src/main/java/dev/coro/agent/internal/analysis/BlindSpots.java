package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.classfile.Lambda;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;

/**
 * Finds the calls whose targets a class loader may yet produce, though its index lacks them. The
 * analysis takes them to wait, since their callers may have loaded by the time that it can tell.
 *
 * <ul>
 *   <li>A class that no index has may come from a sibling loader, a later URL, or memory.
 *   <li>Where classes come unlisted, any of them may be overridden by the next, and any functional
 *       interface of the JDK implemented.
 *   <li>Where an unlisted class hides a parent's, so may the others of that jar or folder.
 * </ul>
 *
 * <p>Only its analysis calls it, and so one thread at a time.
 */
public final class BlindSpots {
  /**
   * A loader that lists more classes holds libraries, whose many absent classes are optional
   * dependencies. There, only the packages that use coro are searched.
   */
  private static final int SEARCHED_WHOLE = 1000;

  private final ClassIndex index;
  private final JdkTypes jdk;
  private final Predicate<String> included;
  private final Set<ClassSource> hidden = new HashSet<>();
  private int listedClasses;

  /** Makes the blind spots of an index. A class that is not included never waits. */
  public BlindSpots(ClassIndex index, Predicate<String> included) {
    this.index = index;
    this.jdk = new JdkTypes(index);
    this.included = included;
  }

  /** Returns the blind calls of classes that have just been added to the index. */
  List<Call> callsOf(List<ClassInfo> added, Set<String> scriptPackages) {
    for (ClassInfo info : added) {
      if (info.isListed()) {
        listedClasses++;
        continue;
      }
      ClassInfo above = index.addedAbove(info.name);
      if (above != null && above.source != null) {
        hidden.add(above.source);
      }
    }
    List<Call> blind = new ArrayList<>();
    for (ClassInfo info : added) {
      boolean searched =
          listedClasses <= SEARCHED_WHOLE
              || scriptPackages.contains(RuntimeNames.packageOf(info.name));
      if (searched && (!info.isListed() || namesUnseen(info))) {
        collect(info, blind);
      }
    }
    return blind;
  }

  /** Tells from the constant pool whether the bodies are worth reading. */
  private boolean namesUnseen(ClassInfo info) {
    for (String name : info.namedClasses()) {
      if (isOrExtendsUnseen(name)) {
        return true;
      }
    }
    return false;
  }

  private void collect(ClassInfo caller, List<Call> blind) {
    for (MethodInfo method : caller.methods().values()) {
      List<Call> calls = new ArrayList<>(method.calls);
      for (Lambda lambda : method.lambdas) {
        calls.add(lambda.target());
      }
      for (Call call : calls) {
        if (leadsToUnseen(call) || (!caller.isListed() && mayBeOverriddenUnseen(call))) {
          blind.add(call);
        }
      }
    }
  }

  private boolean leadsToUnseen(Call call) {
    if (isUnseen(call.owner())) {
      return true;
    }
    ClassInfo owner = index.added(call.owner());
    return owner != null
        && isOrExtendsUnseen(owner.name)
        && !owner.methods().containsKey(call.signature());
  }

  private boolean mayBeOverriddenUnseen(Call call) {
    ClassInfo owner = index.added(call.owner());
    if (owner == null) {
      return call.kind() == Opcodes.H_INVOKEINTERFACE
          && jdk.contains(call.owner())
          && jdk.isFunctional(call.owner(), call.signature());
    }
    if (!call.isVirtual() || owner.isListed() || (owner.access & Opcodes.ACC_FINAL) != 0) {
      return false;
    }
    MethodInfo method = owner.methods().get(call.signature());
    return method == null || !method.is(Opcodes.ACC_FINAL | Opcodes.ACC_PRIVATE);
  }

  private boolean isOrExtendsUnseen(String name) {
    if (index.added(name) == null) {
      return isUnseen(name);
    }
    for (String supertype : index.supertypes(name)) {
      if (isUnseen(supertype)) {
        return true;
      }
    }
    return false;
  }

  private boolean isUnseen(String name) {
    ClassInfo info = index.added(name);
    if (info != null) {
      return hidden.contains(info.source);
    }
    return !name.startsWith("[")
        && !RuntimeNames.isOurs(name)
        && included.test(name)
        && !jdk.contains(name);
  }
}
