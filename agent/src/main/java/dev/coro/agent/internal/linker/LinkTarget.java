package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.Refusal;

/** The platform that a program is linked for. Its output also runs on a JVM. */
public enum LinkTarget {
  JVM,
  TEAVM,
  ANDROID;

  /** Takes a name in any case. */
  public static LinkTarget named(String name) throws Refusal {
    for (LinkTarget target : values()) {
      if (target.name().equalsIgnoreCase(name)) {
        return target;
      }
    }
    throw new Refusal("Cannot link for '" + name + "'. The targets are jvm, teavm and android.");
  }

  /** Returns the newest release whose classes are taken from a multi-release jar, or 0. */
  public int release() {
    return this == JVM ? 17 : 0;
  }
}
