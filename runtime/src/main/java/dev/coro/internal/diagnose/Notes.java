package dev.coro.internal.diagnose;

import java.lang.StackWalker.StackFrame;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the weaver knows about why a class or method has no twin. */
public final class Notes {
  /** A cause, and a detail for the message, which may be empty. */
  public record Note(Cause cause, String detail) {}

  /** The agent's knowledge of loaded classes. */
  public interface Agent {
    /** Returns why a whole class lacks twins, or may lack some. */
    @Nullable Note about(Class<?> type);

    /** Returns why one class's calls of another were not known to wait. */
    @Nullable Note aboutCall(Class<?> caller, Class<?> callee);
  }

  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** By name and the descriptor of the twin. */
  private static final ClassValue<Map<String, Note>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, Note> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private static volatile @Nullable Agent agent;

  private Notes() {}

  public static void setAgent(Agent running) {
    agent = running;
  }

  /**
   * Called by a twin that could not be generated, just before it calls its original instead.
   *
   * @param cause the name of a {@link Cause}
   */
  public static void refused(Class<?> host, String method, String cause, String detail) {
    StackFrame twin = WALKER.walk(frames -> frames.skip(1).findFirst()).orElseThrow();
    METHODS.get(host).put(method + twin.getDescriptor(), new Note(Cause.valueOf(cause), detail));
  }

  static boolean hasAgent() {
    return agent != null;
  }

  static @Nullable Note aboutCall(StackFrame caller, StackFrame callee) {
    Agent running = agent;
    return running == null
        ? null
        : running.aboutCall(caller.getDeclaringClass(), callee.getDeclaringClass());
  }

  static @Nullable Note about(StackFrame frame) {
    Class<?> type = frame.getDeclaringClass();
    String original = WaitStack.descriptor(frame);
    int end = original.lastIndexOf(')');
    String twin = original.substring(0, end) + WaitStack.TWIN_PARAMETERS + original.substring(end);
    Note note = METHODS.get(type).get(frame.getMethodName() + twin);
    Agent running = agent;
    return note != null || running == null ? note : running.about(type);
  }
}
