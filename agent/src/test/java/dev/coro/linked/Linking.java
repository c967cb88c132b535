package dev.coro.linked;

import dev.coro.testing.Commands;
import dev.coro.testing.Jdk;
import java.nio.file.Path;
import java.util.List;

/** A workspace in which programs are linked. */
abstract class Linking extends Commands {
  /** Links, and fails on any warning. */
  protected Path link(Object in, String out, Object... classPath) {
    coro("link", in, at(out), "--class-path", Jdk.path(classPath)).quietLines();
    return at(out);
  }

  /** Runs {@code Main} with nothing of coro's but what has been linked. */
  protected List<String> run(Object... classPath) throws Exception {
    return java("-cp", Jdk.path(classPath), "Main").quietLines();
  }
}
