package dev.coro.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutines;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.contract.KnownStandIns;
import dev.coro.agent.internal.contract.KnownWaits;
import dev.coro.agent.internal.contract.RuntimeMember;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.diagnose.Cause;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.FrameLayout.Variable;
import dev.coro.internal.link.BootstrapArguments;
import dev.coro.testing.Jdk;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

/** What the weaver knows of the runtime as text is what the runtime has, and the reverse. */
class KnownRuntimeIT {
  private static final Lookup PUBLIC = MethodHandles.publicLookup();

  @Test
  void eachNameIsAClass() throws Exception {
    for (Field constant : RuntimeNames.class.getFields()) {
      String name = (String) constant.get(null);
      if (name.startsWith("(")) {
        assertEquals(name, type(name).descriptorString());
      } else if (name.endsWith(";")) {
        assertTrue(type("()" + name).returnType().isAnnotation(), name);
      } else if (!name.endsWith("/") && !name.equals(RuntimeNames.TWIN_PARAMETERS)) {
        assertTrue(Modifier.isPublic(load(name).getModifiers()), name);
      }
    }
    assertEquals(Contract.twinType(type("(J)V")), type(RuntimeNames.twinDescriptor("(J)V")));
  }

  @Test
  void eachMemberCanBeUsedWithItsInstruction() throws Exception {
    for (RuntimeMember member : RuntimeMember.values()) {
      Class<?> owner = load(member.owner);
      String name = member.member;
      assertNotNull(
          switch (member.opcode) {
            case Opcodes.GETFIELD -> PUBLIC.findGetter(owner, name, fieldType(member));
            case Opcodes.PUTFIELD -> PUBLIC.findSetter(owner, name, fieldType(member));
            case Opcodes.INVOKESTATIC -> PUBLIC.findStatic(owner, name, type(member.descriptor));
            default -> PUBLIC.findVirtual(owner, name, type(member.descriptor));
          });
    }
  }

  @Test
  void theCausesThatWovenClassesNameExist() {
    assertEquals(Cause.TOO_LARGE, Cause.valueOf("TOO_LARGE"));
    assertEquals(Cause.NOT_REWRITTEN, Cause.valueOf("NOT_REWRITTEN"));
  }

  @Test
  void eachBootstrapHasARecordThatReadsWhatItWrites() throws Exception {
    List<Variable> variables = List.of(new Variable("I", "0", "Ia"), new Variable("J", "-", ""));
    List<BootstrapArguments> samples =
        List.of(
            new BootstrapArguments.OfCall(5, "owner", "type"),
            new BootstrapArguments.OfFrame(7, "m", "type", -1, "file", "l", "g", "s", variables),
            new BootstrapArguments.OfFunction(3, List.of("erased", "target", "instantiated")),
            new BootstrapArguments.OfNoted(new BootstrapArguments.OfFunction(3, List.of("erased"))),
            new BootstrapArguments.OfEntry(List.of("piece", "piece")),
            new BootstrapArguments.OfTyped(7, "La;"),
            new BootstrapArguments.OfDefer("type", true),
            new BootstrapArguments.OfLoadable(List.of("La;", "Lb;")));
    Set<String> described = new TreeSet<>();
    for (BootstrapArguments sample : samples) {
      Object all = sample.withVersion(Contract.VERSION);
      assertEquals(sample, sample.getClass().getMethod("of", Object[].class).invoke(null, all));
      described.add(sample.bootstrap() + RuntimeNames.BOOTSTRAP);
    }
    Set<String> declared = new TreeSet<>();
    for (Method method : load(RuntimeNames.BOOTSTRAPS).getDeclaredMethods()) {
      if (Modifier.isPublic(method.getModifiers())) {
        declared.add(signature(method));
      }
    }
    assertEquals(declared, described);
  }

  @Test
  void theListsHaveJustThePublicTypesWithAMarkedMethod() throws Exception {
    Set<String> marked = new TreeSet<>();
    try (ZipFile jar = new ZipFile(Jdk.AGENT_JAR.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("dev/coro/(save/)?[^/]+\\.class")) {
          ClassInfo info = new ClassInfo(jar.getInputStream(entry).readAllBytes(), null);
          if (Modifier.isPublic(info.access)
              && info.methods().values().stream().anyMatch(KnownRuntimeIT::isMarkedAndPublic)) {
            marked.add(info.name);
          }
        }
      }
    }
    Set<String> listed = new TreeSet<>(KnownWaits.WAITING_CLASSES);
    listed.addAll(KnownWaits.CALLBACKS);
    assertEquals(marked, listed);
  }

  @Test
  void eachNamedWaitHasATwin() {
    Set<String> twins = twinsOf(Coroutines.class).map(Method::getName).collect(Collectors.toSet());
    assertTrue(twins.containsAll(KnownWaits.ALWAYS_SUSPENDING), twins::toString);
    assertTrue(twins.containsAll(KnownWaits.POLLING), twins::toString);
    assertTrue(twins.contains(KnownWaits.CAN_YIELD), twins::toString);
  }

  @Test
  void theStandInsTakeJustTheKnownCallbacks() throws Exception {
    Set<Class<?>> known = new HashSet<>();
    for (KnownStandIns.StandIn standIn : KnownStandIns.ALL) {
      Class<?> callback = load(standIn.callback());
      Method replaced = method(load(standIn.owner()), standIn.signature());
      assertTrue(List.of(replaced.getParameterTypes()).contains(callback), standIn::toString);
      assertTrue(Modifier.isAbstract(method(callback, standIn.callbackSignature()).getModifiers()));
      known.add(callback);
    }
    assertEquals(
        known,
        twinsOf(load(RuntimeNames.STAND_INS))
            .flatMap(twin -> Arrays.stream(twin.getParameterTypes()))
            .filter(parameter -> parameter.isAnnotationPresent(FunctionalInterface.class))
            .collect(Collectors.toSet()));
  }

  private static boolean isMarkedAndPublic(MethodInfo method) {
    return method.isMarked() && Modifier.isPublic(method.access);
  }

  private static Stream<Method> twinsOf(Class<?> type) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> signature(method).contains(RuntimeNames.TWIN_PARAMETERS));
  }

  private static Method method(Class<?> owner, String signature) {
    return Arrays.stream(owner.getMethods())
        .filter(method -> signature(method).equals(signature))
        .findAny()
        .orElseThrow(() -> new AssertionError(owner + " has no " + signature));
  }

  private static String signature(Method method) {
    return method.getName()
        + MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .descriptorString();
  }

  private static Class<?> fieldType(RuntimeMember member) {
    return type("()" + member.descriptor).returnType();
  }

  private static MethodType type(String descriptor) {
    return MethodType.fromMethodDescriptorString(descriptor, Contract.class.getClassLoader());
  }

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(RuntimeNames.dotted(name));
  }
}
