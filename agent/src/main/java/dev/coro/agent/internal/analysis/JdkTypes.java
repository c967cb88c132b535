package dev.coro.agent.internal.analysis;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;

/** What the analysis has to know about the JDK's types. */
final class JdkTypes {
  private static final Set<String> OBJECT_METHODS =
      Set.of(
          "toString()Ljava/lang/String;",
          "hashCode()I",
          "equals(Ljava/lang/Object;)Z",
          "clone()Ljava/lang/Object;");

  /** Interfaces with one method that say what an object is, and are not made for lambdas. */
  private static final Set<String> NOT_FUNCTIONAL =
      Set.of(
          "java/lang/Iterable",
          "java/lang/Comparable",
          "java/lang/AutoCloseable",
          "java/lang/Readable",
          "java/io/Closeable",
          "java/io/Flushable");

  private final ClassIndex index;
  private final Map<String, String> functionalMethods = new HashMap<>();

  JdkTypes(ClassIndex index) {
    this.index = index;
  }

  boolean contains(String name) {
    ClassInfo info = name.startsWith("java/") ? null : index.find(name);
    return name.startsWith("java/") || (info != null && info.isJdk());
  }

  /** Returns how sure a call on a type of the JDK is to wait, given an implementation of it. */
  Certainty passOn(String type, String signature, Certainty implementation) {
    if (isFunctional(type, signature)) {
      return implementation == Certainty.SURE ? Certainty.GUESSED : Certainty.ADAPTED;
    }
    return implementation == Certainty.SURE && has(type, signature)
        ? Certainty.SURE
        : Certainty.NEVER;
  }

  /** Returns whether a type of the JDK declares or inherits a method. */
  private boolean has(String type, String signature) {
    for (String supertype : index.supertypes(type)) {
      ClassInfo info = supertype.equals(RuntimeNames.OBJECT) ? null : index.find(supertype);
      if (info != null && info.methods().containsKey(signature)) {
        return true;
      }
    }
    return OBJECT_METHODS.contains(signature);
  }

  /** Returns whether this is the one abstract method of a functional interface of the JDK. */
  boolean isFunctional(String type, String signature) {
    String only = functionalMethods.get(type);
    if (only == null) {
      only = NOT_FUNCTIONAL.contains(type) ? "" : onlyAbstractMethod(type);
      functionalMethods.put(type, only);
    }
    return only.equals(signature);
  }

  /** Returns an empty string unless the type is an interface that has just one. */
  private String onlyAbstractMethod(String type) {
    Set<String> abstracts = new HashSet<>();
    for (String supertype : index.supertypes(type)) {
      ClassInfo info = supertype.equals(RuntimeNames.OBJECT) ? null : index.find(supertype);
      if (info == null) {
        continue;
      }
      if (!info.isInterface()) {
        return "";
      }
      for (MethodInfo method : info.methods().values()) {
        if (method.is(Opcodes.ACC_ABSTRACT) && !OBJECT_METHODS.contains(method.signature())) {
          abstracts.add(method.signature());
        }
      }
    }
    return abstracts.size() == 1 ? abstracts.iterator().next() : "";
  }
}
