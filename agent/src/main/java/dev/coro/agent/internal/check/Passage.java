package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.ClassInfo;
import java.util.List;

/**
 * A method that has no twin, and a way in which it leads to a wait.
 *
 * @param method its class's name and its own
 * @param chain from the wait outward
 */
public record Passage(ClassInfo owner, String method, List<StackTraceElement> chain) {
  /** Returns the chain as the lines of a stack trace, each after a line break. */
  public String trace() {
    return Finding.trace(chain);
  }
}
