package game;

import dev.coro.*;
import dev.coro.save.*;
import java.util.*;

/** A scheduler, and a log stamped with its frames. All is static, so that no save reaches it. */
public class Rig {
  static Scheduler s;
  private static List<String> lines;

  public static void reset() {
    lines = new ArrayList<>();
    restart();
  }

  /** Leaves the old scheduler behind, as the end of a run does. */
  static Scheduler restart() {
    s = new Scheduler();
    s.setErrorHandler((coroutine, e) -> {
      if (!(e instanceof ArithmeticException)) throw new AssertionError(e);
      log("reported " + e.getMessage());
    });
    return s;
  }

  static Saves.Builder builder() { return Saves.builder().allow("game").loader(Rig.class.getClassLoader()); }

  static Saves saves() { return builder().build(); }

  /** Saves the scheduler, and loads that into a new one. */
  static <T> T reload(Saves.Builder builder, T root) {
    byte[] data = builder.build().save(s, root);
    @SuppressWarnings("unchecked") T loaded = (T) builder.build().load(data, restart(), Object.class).root();
    return loaded;
  }

  static void log(Object text) { lines.add(s.frame() + " " + text); }

  static List<String> takeLog() {
    List<String> taken = lines;
    lines = new ArrayList<>();
    return taken;
  }

  static void tick(int frames) { for (int i = 0; i < frames; i++) s.tick(1); }

  static <T> T id(T value) { return value; }

  static void guard(String text) { try { Coroutines.waitForever(); } finally { log(text); } }

  static void expect(String... wanted) { same(List.of(wanted), takeLog()); }

  static void same(Object wanted, Object got) {
    if (!Objects.equals(wanted, got)) throw new AssertionError("wanted " + wanted + "\nbut got " + got);
  }

  static void check(boolean condition) { same(true, condition); }

  static void contains(Object text, String... words) {
    for (String word : words) if (!text.toString().contains(word)) throw new AssertionError("no " + word + " in: " + text);
  }

  static <T extends Throwable> T fails(Class<T> type, Runnable action, String... words) {
    try {
      action.run();
    } catch (RuntimeException e) {
      if (!type.isInstance(e)) throw e;
      contains(e.getMessage(), words);
      return type.cast(e);
    }
    throw new AssertionError("no " + type.getSimpleName());
  }

  static SaveException refused(SaveException.Reason reason, Runnable action, String... words) {
    SaveException e = fails(SaveException.class, action, words);
    if (e.reason() != reason) throw new AssertionError("not " + reason + " but " + e.reason(), e);
    return e;
  }
}
