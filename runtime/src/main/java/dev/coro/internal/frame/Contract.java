package dev.coro.internal.frame;

import java.lang.invoke.MethodType;

/**
 * The contract between woven classes and the runtime. Classes that are woven at build time keep
 * their side of it for good, so whatever a version has must go on working in every later release.
 *
 * <p>Version 1 is the constants from {@link #MARKER} on but for {@link #TABLE}, {@link #className},
 * and the following. Nothing else is part of it, whether public or not.
 *
 * <ul>
 *   <li>A twin is a private method with its original's name and return type, and three further
 *       parameters: the {@link Carrier}; the {@link Frame} to resume, or null to begin; and the
 *       number of twins on the thread's stack, or {@link #DEEP} to resume. It is private because
 *       any other method would change the default {@code serialVersionUID}.
 *   <li>A woven class has an empty private static method, named {@link #MARKER} plus the version. A
 *       field would not do, as an interface cannot have a private one.
 *   <li>Of {@code Carrier}, twins read {@code request}, which is 0 unless they are to suspend, and
 *       write {@code broken}. They call {@code caught}, {@code rethrow}, {@code takeInt}, {@code
 *       takeLong}, {@code takeFloat}, {@code takeDouble} and {@code takeObject}.
 *   <li>Of {@code Frame}, they read {@code pc} and call {@code verify}.
 *   <li>Five waits of {@code Coroutines} always suspend or throw, so twins do not read {@code
 *       request} after them: {@code nextFrame}, {@code waitSeconds}, {@code waitSecondsRealtime},
 *       {@code waitFixedUpdate} and {@code waitEndOfFrame}.
 *   <li>A twin that could not be written calls {@code diagnose.Notes.refused} with its class, its
 *       name, the text {@code TOO_LARGE} or {@code NOT_REWRITTEN}, which names a {@code Cause}, and
 *       a detail.
 *   <li>{@code link.Bootstraps} has five bootstrap methods. Their static arguments are the version,
 *       and then:
 *       <ul>
 *         <li>{@code call}: reference kind, owner, type;
 *         <li>{@code frame}: hash, method name, type, index of the receiver's variable or -1,
 *             source file, lines, guarded waits, groups, and each variable's descriptor, usage and
 *             names;
 *         <li>{@code function}: the site's number in its class, and those of {@code
 *             LambdaMetafactory};
 *         <li>{@code typed}: hash, descriptor;
 *         <li>{@code defer}: type, and 1 if the twin is static or else 0.
 *       </ul>
 * </ul>
 *
 * <p>Version 2 is all of version 1, and:
 *
 * <ul>
 *   <li>The twins of the waits of {@code Coroutines} are public, and twins call them by name.
 *   <li>A twin calls another of its class by name if {@link Receivers#isExactly} allows it.
 *   <li>Round a call whose iterator it keeps, a twin calls {@code loop.Iterators.unpool}, and gives
 *       the result to {@code repool}.
 *   <li>Before a call whose signature names classes that may be absent, a twin asks a site of the
 *       bootstrap method {@code loadable}, and calls the original if the answer is false. After the
 *       version, the static arguments are the descriptors of those classes.
 *   <li>The guarded waits of a {@code frame} may be followed by the names of locals that can only
 *       be null, as {@link FrameLayout} takes them.
 *   <li>A class that JaCoCo or Mixin had changed before it was woven has a further empty private
 *       static method for each, named {@link #MARKER} plus {@code probed} or {@code mixed}.
 *   <li>In a program that saves, or under a debugger, a class has a {@link #TABLE}, whose sites
 *       have the bootstrap method {@code entry}. Its text is as {@code script.Body} reads it.
 *   <li>There, a twin also has a wait at a call of {@code Coroutines.label}. It never suspends
 *       there, but a saved call can be made to go on there.
 *   <li>In a program that saves, a lambda that needs no twin has the bootstrap method {@code
 *       noted}, with the arguments of {@code function}.
 *   <li>There, the receiver and the result of a call whose iterator may be kept are given to the
 *       method of {@code loop.Tracking} with that call's name: {@code iterator}, {@code
 *       descendingIterator} or {@code listIterator}. What that returns takes the result's place.
 * </ul>
 */
public final class Contract {
  /** The version that this release weaves. It runs that one and all earlier ones. */
  public static final int VERSION = 2;

  /** The release, for messages. */
  public static final String RELEASE = Release.NAME;

  /** The start of the name of the method that marks a class as woven. */
  public static final String MARKER = "coro$contract$";

  /**
   * The private static method that takes a number and returns an entry, from a site of the
   * bootstrap method {@code entry}. After the version, entry 0 has the pieces of the text of the
   * class's {@code script.Body} list, which gives the other numbers. That of a frame has the
   * arguments of {@code frame}. That of a lambda is named as its bootstrap method, and has its
   * site's name, type and static arguments.
   */
  public static final String TABLE = MARKER + "table";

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
    // As Long.toUnsignedString, which takes milliseconds to set up its BigInteger.
    long high = (hash >>> 1) / (Character.MAX_RADIX / 2);
    String digits = high == 0 ? "" : Long.toString(high, Character.MAX_RADIX);
    int last = (int) (hash - high * Character.MAX_RADIX);
    return host + CLASS_INFIX + digits + Character.forDigit(last, Character.MAX_RADIX);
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
    return type.getPackageName().equals(api)
        || type.getPackageName().equals(api + ".save")
        || type.getName().startsWith(internal);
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
