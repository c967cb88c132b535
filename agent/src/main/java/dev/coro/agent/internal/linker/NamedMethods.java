package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.named.Declaration;
import dev.coro.internal.named.MethodSwitch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes the {@link MethodSwitch} of each class of behaviours. It holds the names as text and calls
 * the methods as code, so it still works once they have been renamed.
 */
final class NamedMethods {
  private static final Type CLASS = Type.getType(Class.class);
  private static final Type NO_ARGUMENTS = Type.getMethodType("()V");

  private record Candidate(ClassInfo holder, MethodInfo method) implements Declaration {
    @Override
    public String name() {
      return method.name;
    }

    @Override
    public List<Type> parameters() {
      return List.of(Type.getArgumentTypes(method.descriptor));
    }

    @Override
    public int access() {
      return method.access;
    }
  }

  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Functions functions;

  NamedMethods(Classes classes, Hierarchy hierarchy, Functions functions) {
    this.classes = classes;
    this.hierarchy = hierarchy;
    this.functions = functions;
  }

  void write(Set<String> program) {
    StartedNames names = new StartedNames(classes, hierarchy, program);
    for (String name : program) {
      List<Candidate> candidates = candidates(name, names);
      if (!candidates.isEmpty()) {
        ClassNode table =
            classes.create(LinkedNames.beside(name, "$$Methods"), LinkedNames.METHOD_SWITCH);
        Members.constructor(table, "()V");
        writeList(table, candidates);
        writeRoutines(table, name, candidates);
        ClassNode node = classes.edit(name);
        Members.implement(node, MethodSwitch.Source.class);
        Members.answer(node, "coro$isLinked", 1);
        GeneratorAdapter code =
            Members.method(
                node, Opcodes.ACC_PUBLIC, "coro$methods", "()L" + LinkedNames.METHOD_SWITCH + ";");
        Members.instantiate(code, table.name);
        code.returnValue();
      }
    }
  }

  /** Those of the class and its superclasses, and then the default methods that it inherits. */
  private List<Candidate> candidates(String behaviour, StartedNames names) {
    List<Candidate> all = new ArrayList<>();
    List<ClassInfo> chain = Behaviours.chainOf(behaviour, hierarchy);
    for (ClassInfo type : chain) {
      type.methods().values().forEach(method -> all.add(new Candidate(type, method)));
    }
    for (String supertype : chain.isEmpty() ? Set.<String>of() : hierarchy.supertypes(behaviour)) {
      ClassInfo type = hierarchy.find(supertype);
      if (type != null && type.isInterface()) {
        for (MethodInfo method : type.methods().values()) {
          if (new Member(type, method)
              .equals(hierarchy.select(behaviour, method.signature(), null))) {
            all.add(new Candidate(type, method));
          }
        }
      }
    }
    all.removeIf(method -> method.name().startsWith("<") || !names.contain(method.name()));
    return Declaration.visible(all).stream()
        .filter(method -> isCallable(behaviour, method))
        .toList();
  }

  /**
   * Leaves out a method that names a missing class, or that is hidden in a class outside the link.
   */
  private boolean isCallable(String behaviour, Candidate candidate) {
    for (Type parameter : candidate.parameters()) {
      Type element = parameter.getSort() == Type.ARRAY ? parameter.getElementType() : parameter;
      if (element.getSort() == Type.OBJECT && hierarchy.find(element.getInternalName()) == null) {
        return false;
      }
    }
    Member member = new Member(candidate.holder, candidate.method);
    return classes.contain(candidate.holder.name)
        || member.isInheritedEverywhere()
        || (!member.is(Opcodes.ACC_PRIVATE) && member.isInPackageOf(behaviour));
  }

  // if (name.equals("move")) add(0, name, new Class[] {int.class}); ...
  private static void writeList(ClassNode table, List<Candidate> candidates) {
    GeneratorAdapter code =
        Members.method(table, Opcodes.ACC_PROTECTED, "list", "(Ljava/lang/String;)V");
    for (int index = 0; index < candidates.size(); index++) {
      Label other = new Label();
      code.loadArg(0);
      code.push(candidates.get(index).name());
      code.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, "java/lang/String", "equals", "(Ljava/lang/Object;)Z", false);
      code.ifZCmp(GeneratorAdapter.EQ, other);
      code.loadThis();
      code.push(index);
      code.loadArg(0);
      List<Type> parameters = candidates.get(index).parameters();
      code.push(parameters.size());
      code.newArray(CLASS);
      for (int i = 0; i < parameters.size(); i++) {
        code.dup();
        code.push(i);
        code.push(parameters.get(i));
        code.arrayStore(CLASS);
      }
      code.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          table.name,
          "add",
          "(ILjava/lang/String;[Ljava/lang/Class;)V",
          false);
      code.mark(other);
    }
    code.returnValue();
  }

  // switch (index) {
  //   case 0: return Function.make((Ghost) behaviour, number(arguments[0]).intValue());
  // }
  private void writeRoutines(ClassNode table, String behaviour, List<Candidate> candidates) {
    GeneratorAdapter code =
        Members.method(
            table,
            Opcodes.ACC_PROTECTED,
            "routine",
            "(ILjava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;");
    Label[] cases = Stream.generate(Label::new).limit(candidates.size()).toArray(Label[]::new);
    code.loadArg(0);
    code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    for (int index = 0; index < cases.length; index++) {
      Candidate candidate = candidates.get(index);
      ClassInfo host =
          classes.contain(candidate.holder.name) && !candidate.holder.isInterface()
              ? candidate.holder
              : hierarchy.get(behaviour);
      boolean isStatic = candidate.method.is(Opcodes.ACC_STATIC);
      code.mark(cases[index]);
      if (!isStatic) {
        code.loadArg(1);
        code.checkCast(Type.getObjectType(host.name));
      }
      List<Type> parameters = candidate.parameters();
      for (int i = 0; i < parameters.size(); i++) {
        code.loadArg(2);
        code.push(i);
        code.arrayLoad(LinkedNames.OBJECT);
        if (parameters.get(i).getSort() >= Type.BYTE
            && parameters.get(i).getSort() <= Type.DOUBLE) {
          Members.invokeStatic(
              code, LinkedNames.METHOD_SWITCH, "number", "(Ljava/lang/Object;)Ljava/lang/Number;");
        }
        code.unbox(parameters.get(i));
      }
      Members.call(code, routineOf(host, candidate, isStatic));
      code.returnValue();
    }
  }

  /** Returns the factory of a method reference that captures the receiver and all arguments. */
  private Callee routineOf(ClassInfo host, Candidate candidate, boolean isStatic) {
    int kind =
        candidate.method.is(Opcodes.ACC_PRIVATE)
            ? Opcodes.H_INVOKESPECIAL
            : Opcodes.H_INVOKEVIRTUAL;
    Handle target =
        new Handle(
            isStatic ? Opcodes.H_INVOKESTATIC : kind,
            host.name,
            candidate.name(),
            candidate.method.descriptor,
            false);
    String site =
        Type.getMethodDescriptor(
            Type.getObjectType(RuntimeNames.ROUTINE), candidate.parameters().toArray(Type[]::new));
    return functions.factory(
        host.name,
        "named",
        "run",
        isStatic ? site : Members.withReceiver(host.name, site),
        List.of(NO_ARGUMENTS, target, NO_ARGUMENTS));
  }
}
