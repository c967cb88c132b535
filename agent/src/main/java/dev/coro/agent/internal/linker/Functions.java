package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.define.FunctionClass;
import dev.coro.internal.define.FunctionShape;
import dev.coro.internal.frame.MethodNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Gives a lambda or method reference a {@link FunctionClass}, with a static method that makes it.
 */
final class Functions {
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Calls calls;
  private final LinkOptions options;
  private final Map<List<Object>, Callee> factories = new HashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<byte[]> classFiles = new ArrayList<>();
  private final Map<String, Boolean> waitingDefaults = new HashMap<>();

  Functions(Classes classes, Hierarchy hierarchy, Calls calls, LinkOptions options) {
    this.classes = classes;
    this.hierarchy = hierarchy;
    this.calls = calls;
    this.options = options;
  }

  /** Returns the classes so far, as they were generated. */
  List<byte[]> classFiles() {
    return classFiles;
  }

  /** Returns whether a lambda that cannot wait needs a class all the same, for a default method. */
  boolean inheritsTwin(String descriptor, List<Object> arguments) {
    return supertypes(descriptor, arguments).stream()
        .anyMatch(type -> waitingDefaults.computeIfAbsent(type, this::hasWaitingDefault));
  }

  private boolean hasWaitingDefault(String type) {
    if (type.equals(StandIn.ELEMENTS.root)) {
      return options.target() == LinkTarget.TEAVM; // which cannot find forEach by reflection
    }
    return hierarchy.isWoven(type)
        && hierarchy.get(type).methods().values().stream()
            .anyMatch(
                method ->
                    !method.is(Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)
                        && hierarchy.hasTwin(type, method.signature()));
  }

  /**
   * Returns the call that takes the place of a site.
   *
   * @param identity equal for the sites of a host that share their class
   * @param arguments those of {@code LambdaMetafactory}
   */
  Callee factory(
      String host, Object identity, String name, String descriptor, List<Object> arguments) {
    return factories.computeIfAbsent(
        List.of(host, identity, name, descriptor, arguments),
        unused -> write(host, name, descriptor, arguments));
  }

  private Callee write(String host, String name, String descriptor, List<Object> arguments) {
    Handle target = (Handle) arguments.get(1);
    Set<String> supertypes = supertypes(descriptor, arguments);
    FunctionShape shape =
        FunctionShape.of(
            host,
            name,
            descriptor,
            arguments.stream().map(Functions::describe).toList(),
            new FunctionShape.Ancestry(
                supertypes.stream().anyMatch(RuntimeNames::isRuntime),
                supertypes.contains("java/io/Serializable")));
    String own =
        LinkedNames.beside(host, FunctionClass.SUFFIX + counts.merge(host, 1, Integer::sum));
    String title = options.stripsNames() ? "routine" : MethodNames.readable(target.getName());
    Callee twin = calls.twin(host, target);
    FunctionClass.Callees callees =
        new FunctionClass.Callees(calls.original(host, target), twin, calls.ownTwin(host, target));
    byte[] bytes = FunctionClass.generate(own, shape, title, callees);
    classFiles.add(bytes);
    classes.add(own, bytes);
    if (twin != null) {
      hierarchy.setFunction(
          own, shape.methods().stream().map(name::concat).collect(Collectors.toSet()));
    }
    writeFactory(classes.edit(own), descriptor);
    if (options.target() == LinkTarget.ANDROID) {
      // D8 removes what reads a SerializedLambda back, so it is serialized as a plain object.
      classes.edit(own).methods.removeIf(method -> method.name.equals("writeReplace"));
    }
    return Callee.byName(Opcodes.INVOKESTATIC, own, "coro$make", descriptor, false);
  }

  // static I make(captured) { return new This(captured); }
  // static I make() { if (instance == null) instance = new This(); return instance; }
  //
  // No initializer makes the instance: before it, that of an interface may run, and ask for one.
  private static void writeFactory(ClassNode node, String descriptor) {
    GeneratorAdapter code =
        Members.method(node, Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "coro$make", descriptor);
    Type own = Type.getObjectType(node.name);
    Type[] captured = Type.getArgumentTypes(descriptor);
    Label made = new Label();
    if (captured.length == 0) {
      node.visitField(
          Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, "instance", own.getDescriptor(), null, null);
      code.getStatic(own, "instance", own);
      code.ifNonNull(made);
    }
    code.newInstance(own);
    code.dup();
    code.loadArgs();
    code.visitMethodInsn(
        Opcodes.INVOKESPECIAL,
        node.name,
        "<init>",
        Type.getMethodDescriptor(Type.VOID_TYPE, captured),
        false);
    if (captured.length == 0) {
      code.putStatic(own, "instance", own);
      code.mark(made);
      code.visitFrame(Opcodes.F_NEW, 0, new Object[0], 0, new Object[0]);
      code.getStatic(own, "instance", own);
    }
    code.returnValue();
  }

  private Set<String> supertypes(String descriptor, List<Object> arguments) {
    Set<String> all =
        new HashSet<>(hierarchy.supertypes(Type.getReturnType(descriptor).getInternalName()));
    for (Object argument : arguments) {
      if (argument instanceof Type marker && marker.getSort() == Type.OBJECT) {
        all.addAll(hierarchy.supertypes(marker.getInternalName()));
      }
    }
    return all;
  }

  private static Object describe(Object argument) {
    if (argument instanceof Handle target) {
      return new FunctionShape.Target(
          target.getTag(), target.getOwner(), target.getName(), target.getDesc());
    }
    return argument instanceof Type type ? type.getDescriptor() : argument;
  }
}
