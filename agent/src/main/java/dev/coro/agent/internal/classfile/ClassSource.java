package dev.coro.agent.internal.classfile;

import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A place that serves class files by their internal names. */
public interface ClassSource {
  /** Returns the names of all its classes, or none if it cannot tell. */
  Collection<String> list() throws IOException;

  /** Returns false if it serves classes by name alone. */
  default boolean canList() {
    return true;
  }

  /** Returns a class file, or null if it is not here. */
  byte @Nullable [] read(String name) throws IOException;

  /** Returns whether its classes are the JDK's own, whose bodies are never woven. */
  default boolean isJdk() {
    return false;
  }

  /** Lets go of the files that {@link #list} has opened. It can still be read, more slowly. */
  default void release() {}
}
