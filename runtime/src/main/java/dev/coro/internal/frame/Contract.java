package dev.coro.internal.frame;

import java.lang.invoke.MethodType;

/**
 * The contract between woven classes and the runtime. Classes that are woven at build time keep
 * their side of it for good, so whatever a version has must go on working in every later release.
 *
 * <p>Version 1 is:
 *
 * <ul>
 *   <li>A twin is a private method with its original's name and return type, and three further
 *       parameters: the {@link Carrier}; the {@link Frame} to resume, or null to begin; and the
 *       number of twins on the thread's stack, or {@link #DEEP} to resume. It is private because
 *       any other method would change the default {@code serialVersionUID}.
 *   <li>A woven class has an empty private static method, named {@link #MARKER} plus the version. A
 *       field would not do, as an interface cannot have a private one.
 *   <li>Twins use the public members of {@code Carrier} and {@code Frame}, the bootstrap methods of
 *       {@code Bootstraps}, {@code Notes.refused}, and the members of frame classes that are named
 *       here.
 * </ul>
 */
public final class Contract {
  /** The version that this release weaves. It runs that one and all earlier ones. */
  public static final int VERSION = 1;

  /** The release, for messages. */
  public static final String RELEASE = "0.1.0";

  /** The start of the name of the method that marks a class as woven. */
  public static final String MARKER = "coro$contract$";

  /** Is part of the name of every class that the runtime defines, after the host's name. */
  public static final String CLASS_INFIX = "$coro$";

  /** With an index, a frame class's field. */
  public static final String FIELD = "v";

  /**
   * With an index, a frame class's method that takes the values of a group of fields and returns
   * the frame. One call takes a third of the bytes of as many stores, and small twins get inlined.
   */
  public static final String SAVE = "save";

  /** In the list of groups, where a character is a field's index plus 1: the end of a group. */
  public static final char END_OF_GROUP = 0;

  /** The field of the class that gives an inaccessible type back to an erased value. */
  public static final String TYPED_FIELD = "value";

  /** In a field's usage, which has a character per wait: the field is dead at this wait. */
  public static final char DEAD = '-';

  /** In a field's usage: the field is live and has its first name. Higher ones count on. */
  public static final char FIRST_NAME = '0';

  /** With this many twins on the thread's stack, the next call becomes a {@link DeferredCall}. */
  public static final int DEEP = 127;

  private Contract() {}

  /** Returns {@link #VERSION} of the runtime that is loaded. The constant itself gets inlined. */
  public static int loadedVersion() {
    return VERSION;
  }

  /** Returns {@link #RELEASE} of the runtime that is loaded. */
  public static String loadedRelease() {
    return RELEASE;
  }

  /** Returns the name of a class that is defined beside its host, in the form of the host's. */
  public static String className(String host, long hash) {
    return host + CLASS_INFIX + Long.toUnsignedString(hash, Character.MAX_RADIX);
  }

  /** Returns the type of the twin of a method of the given type. */
  public static MethodType twinType(MethodType original) {
    return original.appendParameterTypes(Carrier.class, Frame.class, int.class);
  }

  /** Returns whether a class is part of the runtime, wherever that has been relocated to. */
  public static boolean isRuntime(Class<?> type) {
    String own = Contract.class.getPackageName();
    String internal = own.substring(0, own.lastIndexOf('.') + 1);
    String api = own.substring(0, own.lastIndexOf('.', internal.length() - 2));
    return type.getPackageName().equals(api) || type.getName().startsWith(internal);
  }

  /** Throws if a class was woven for a later version than this runtime knows. */
  public static void require(int version, Class<?> woven) {
    if (version > VERSION) {
      throw new LinkageError(
          woven.getName()
              + " was woven for version "
              + version
              + " of coro's contract, but the coro runtime "
              + RELEASE
              + " knows only version "
              + VERSION
              + ". Run it with the coro-agent.jar that wove it, or weave it again with this one.");
    }
  }
}
