package dev.coro.internal.diagnose;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the weaver knows about why a class or method has no twin. */
public final class Notes {
  /** A cause, and a detail for the message, which may be empty. */
  public record Note(Cause cause, String detail) {}

  /** The agent's knowledge of loaded classes. */
  public interface Agent {
    @Nullable Note about(Class<?> type);
  }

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
    METHODS.get(host).put(method, new Note(Cause.valueOf(cause), detail));
  }

  static boolean hasAgent() {
    return agent != null;
  }

  static @Nullable Note about(Class<?> type, String method) {
    Note note = METHODS.get(type).get(method);
    Agent running = agent;
    return note != null || running == null ? note : running.about(type);
  }
}
