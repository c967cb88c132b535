package dev.coro.agent.internal.contract;

import dev.coro.internal.frame.Contract;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;

/**
 * The names through which woven code uses the runtime, as class files spell them. {@link Contract}
 * says what they mean. They are text, since the weaver must not load what it may have to weave.
 */
public final class RuntimeNames {
  public static final String API = "dev/coro/";
  public static final String AGENT = API + "agent/";
  public static final String INTERNAL = API + "internal/";
  public static final String SAVES = API + "save/";
  public static final String COROUTINES = API + "Coroutines";
  public static final String ROUTINE = API + "Routine";
  public static final String VALUE_ROUTINE = API + "ValueRoutine";
  public static final String YIELDS = "L" + API + "Yields;";
  public static final String TWINNED = "L" + INTERNAL + "frame/Twinned;";
  public static final String CARRIER = INTERNAL + "frame/Carrier";
  public static final String FRAME = INTERNAL + "frame/Frame";
  public static final String BOOTSTRAPS = INTERNAL + "link/Bootstraps";
  public static final String STAND_INS = INTERNAL + "link/StandIns";
  public static final String NOTES = INTERNAL + "diagnose/Notes";
  public static final String OBJECT = "java/lang/Object";
  public static final String LAMBDA_FACTORY = "java/lang/invoke/LambdaMetafactory";

  /** What a twin's parameters have beyond its original's. */
  public static final String TWIN_PARAMETERS = "L" + CARRIER + ";L" + FRAME + ";I";

  /** The descriptor of all our bootstrap methods, and of {@code altMetafactory}. */
  public static final String BOOTSTRAP =
      "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;";

  private RuntimeNames() {}

  /** Returns whether a class is one of the runtime's. */
  public static boolean isRuntime(String name) {
    return name.startsWith(INTERNAL)
        || name.startsWith(SAVES)
        || (name.startsWith(API) && name.indexOf('/', API.length()) < 0);
  }

  /** Returns whether a class is one of the runtime's or the agent's. */
  public static boolean isOurs(String name) {
    return name.startsWith(AGENT) || isRuntime(name);
  }

  /** Returns whether a method is one that weaving has added. */
  public static boolean isWovenIn(String name, String descriptor) {
    return name.startsWith(Contract.MARKER)
        || descriptor.startsWith(
            TWIN_PARAMETERS, descriptor.lastIndexOf(')') - TWIN_PARAMETERS.length());
  }

  public static String twinDescriptor(String original) {
    int end = original.lastIndexOf(')');
    return original.substring(0, end) + TWIN_PARAMETERS + original.substring(end);
  }

  /** Returns the descriptor of a twin's original. That of any other method stays as it is. */
  public static String originalDescriptor(String twin) {
    return twin.replace(TWIN_PARAMETERS + ")", ")");
  }

  public static Handle bootstrap(String method) {
    return new Handle(Opcodes.H_INVOKESTATIC, BOOTSTRAPS, method, BOOTSTRAP, false);
  }

  public static String packageOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  public static String dotted(String name) {
    return name.replace('/', '.');
  }

  /** Returns the JDK's bootstrap method for a lambda with these arguments. */
  public static Handle metafactory(List<Object> arguments) {
    boolean plain = arguments.size() == 3;
    return new Handle(
        Opcodes.H_INVOKESTATIC,
        LAMBDA_FACTORY,
        plain ? "metafactory" : "altMetafactory",
        plain
            ? BOOTSTRAP.replace(
                "[Ljava/lang/Object;",
                "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;")
            : BOOTSTRAP,
        false);
  }
}
