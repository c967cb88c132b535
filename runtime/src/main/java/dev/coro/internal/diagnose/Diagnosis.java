package dev.coro.internal.diagnose;

import dev.coro.internal.link.Twins;
import dev.coro.internal.platform.Platform;
import java.io.File;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Why the wait that this thread is in cannot suspend.
 *
 * @param site identifies the wait and what is in its way
 * @param fatal whether no wait at all can work in this program
 */
public record Diagnosis(String message, String site, boolean fatal) {
  /** Enough of a trace to get past the runtime's own calls, to the wait and its callers. */
  private static final int CALLS_OF_A_SITE = 12;

  /** What a wait needs to be the innermost thing running. */
  public enum Needs {
    COROUTINE,
    OWN_GENERATOR
  }

  /**
   * Walks the stack.
   *
   * @param generators the class that runs generators on a carrier
   * @param callbacks the class through which a scheduler calls all that is not a coroutine
   */
  public static Diagnosis of(Needs needs, Class<?> generators, Class<?> callbacks) {
    if (Platform.isLinked()) {
      return ofLinked(needs);
    }
    WaitStack stack = WaitStack.walk(generators, callbacks);
    String wait =
        "Cannot " + (needs == Needs.COROUTINE ? "wait" : "emit") + " in " + stack.site() + ": ";
    String setup = stack.boundary().isStrand() ? setupFault(stack) : null;
    if (setup != null) {
      return new Diagnosis(wait + setup, "setup", true);
    }
    String message = wait + reason(needs, stack);
    return new Diagnosis(message, message, false);
  }

  private static Diagnosis ofLinked(Needs needs) {
    String message =
        (needs == Needs.COROUTINE
                ? "Cannot wait here: it is outside any coroutine,"
                : "Cannot emit here: it is outside the emitter's generator,")
            + " or under a constructor, a held monitor, JDK code or a class that was not linked."
            + " A linked program cannot tell which. Run it unlinked with -javaagent:coro-agent.jar for the place and the fix.";
    StackTraceElement[] trace = new Throwable().getStackTrace();
    String site = Arrays.toString(Arrays.copyOf(trace, Math.min(trace.length, CALLS_OF_A_SITE)));
    return new Diagnosis(message, message + site, false);
  }

  private static String reason(Needs needs, WaitStack stack) {
    if (needs == Needs.OWN_GENERATOR) {
      return stack.boundary() == WaitStack.Boundary.GENERATOR && !stack.originals().isEmpty()
          ? Obstacles.explain(stack)
          : "the emitter's generator is not the innermost thing running. Call emit only from that generator's body and the methods that it calls.";
    }
    return switch (stack.boundary()) {
      case NONE -> "it is outside any coroutine. Run the method as one, with scheduler.start(...).";
      case CALLBACK ->
          "it is outside any coroutine, in a callback of the scheduler (a behaviour's method, work given to execute, or the error handler)."
              + " Start a coroutine there, with scope().start(...).";
      case GENERATOR ->
          "it is inside a generator, which can only emit. Emit the Wait and drive the generator with start(generator), or wait in the code that calls moveNext.";
      case COROUTINE -> Obstacles.explain(stack);
    };
  }

  private static @Nullable String setupFault(WaitStack stack) {
    if (Notes.hasAgent()) {
      return null;
    }
    boolean runtimeWoven = Twins.isRuntimeWoven();
    Class<?> caller = stack.callerClass();
    if (caller != null && (Twins.isWoven(caller) || Obstacles.isClosed(caller))) {
      return runtimeWoven
          ? null
          : "this class is woven, but the coro runtime on the class path is not. Use coro-agent.jar in place of coro-runtime.jar.";
    }
    return caller == null && runtimeWoven
        ? null
        : "the coro agent is not running. Start Java with -javaagent:"
            + agentJar()
            + " before the main class or -jar, or weave the classes at build time.";
  }

  /** Returns the agent's jar if the runtime comes from it, and else just its name. */
  private static String agentJar() {
    CodeSource source = Diagnosis.class.getProtectionDomain().getCodeSource();
    try {
      if (source != null && source.getLocation() != null) {
        File jar = new File(source.getLocation().toURI());
        if (jar.getName().startsWith("coro-agent")) {
          return jar.getPath();
        }
      }
    } catch (URISyntaxException | IllegalArgumentException e) {
      // Not a plain file, so no path that the flag could take.
    }
    return "coro-agent.jar";
  }
}
