package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.KnownStandIns.StandIn;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes that an analysis has yet to read, or to read again. For one thread at a time. */
final class Worklist {
  private final ClassIndex index;
  private final Marks marks;
  private final JdkTypes jdk;
  private final Set<ClassInfo> classes = new LinkedHashSet<>();

  /** Many classes may have a method of one key, so its referrers are looked up once in a round. */
  private Set<Integer> changedKeys = new HashSet<>();

  Worklist(ClassIndex index, Marks marks, JdkTypes jdk) {
    this.index = index;
    this.marks = marks;
    this.jdk = jdk;
  }

  void add(ClassInfo info) {
    classes.add(info);
  }

  /** Takes the next class, if any is left. */
  @Nullable ClassInfo poll() {
    if (classes.isEmpty()) {
      for (int key : changedKeys) {
        index.collectReferrers(key, classes);
      }
      changedKeys = new HashSet<>();
    }
    ClassInfo next = classes.isEmpty() ? null : classes.iterator().next();
    classes.remove(next);
    return next;
  }

  /** Queues the callers of the JDK methods whose stand-ins call this callback. */
  void revisitStandIns(String callback, String signature) {
    for (StandIn standIn : KnownStandIns.ALL) {
      if (standIn.callback().equals(callback) && standIn.callbackSignature().equals(signature)) {
        revisit(standIn.signature(), standIn.owner());
        revisit(standIn.signature(), "");
      }
    }
  }

  /** Queues the classes that may call a method. */
  void revisit(String signature, String owner) {
    int key = ConstantPool.key(signature, owner);
    marks.addKey(key);
    changedKeys.add(key);
    if (owner.startsWith("java") && !jdk.contains(owner)) {
      revisit(signature, ""); // it only looks like the JDK's, and may be called through a subclass
    }
  }
}
