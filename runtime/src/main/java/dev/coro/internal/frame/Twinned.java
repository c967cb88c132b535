package dev.coro.internal.frame;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of the runtime that gets a twin. The runtime is woven by these marks and not by
 * analysis, so that it is the same for all programs, and so that an unmarked method such as {@code
 * start} or {@code tick} is a boundary.
 *
 * <p>A wait that is directly followed by a return makes no frame in such a method.
 *
 * <p>Plain code can call a twin by name if its class declares a private placeholder with the twin's
 * parameters, which the weaver replaces. Its body, for a runtime that is not woven, calls the
 * original.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Twinned {
  /**
   * The name that a waiting call of the method is saved under, which it needs if it makes a frame.
   * With the order of its waits and the names of the locals that live across them, it is part of
   * the save format.
   */
  String value() default "";
}
