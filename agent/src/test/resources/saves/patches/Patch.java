package game;

import dev.coro.save.*;
import java.util.*;
import java.util.function.Consumer;

/** A game whose first version plays one frame and saves. Each later one loads, and may save again. */
public abstract class Patch extends Rig {
  private static byte[] data;

  abstract void start();

  /** Is called on an object that was never started, and so is the next. */
  abstract void second();

  void third() {}

  public static byte[] play(Class<?> type, int version, byte[] saved) throws Exception {
    reset();
    data = saved;
    Patch game = (Patch) type.getDeclaredConstructor().newInstance();
    switch (version) {
      case 0 -> { game.start(); tick(1); save(game); }
      case 1 -> game.second();
      default -> game.third();
    }
    return data;
  }

  static void save(Object root) { data = saves().save(s, root); }

  static Loaded<Object> load(Saves.Builder builder) { return builder.build().load(data, s, Object.class); }

  static Loaded<Object> load() { return load(builder()); }

  static Loaded<Object> migrate(Consumer<Stranded> migration) { return load(builder().onStranded(migration)); }

  static SaveException refuse(Saves.Builder builder, String... words) {
    SaveException e = refused(SaveException.Reason.INCOMPATIBLE, () -> load(builder), words);
    check(s.isIdle() && s.frame() == 0);
    return e;
  }

  /** Plays on, and checks the log. */
  static void finish(String... lines) { tick(9); expect(lines); }
}
