package dev.coro.internal.loop;

/** An Iterable that shows a subclass of one of the JDK's collections without its overrides. */
public interface Bypass {
  /** The collection. */
  Object receiver();
}
