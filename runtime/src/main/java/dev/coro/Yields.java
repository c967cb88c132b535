package dev.coro;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that a method may wait, although no implementation in sight does. Put it on a host's method
 * that plugins implement: they are loaded after the host's callers were rewritten. In the same way
 * it serves a module that is woven before the modules that depend on it.
 *
 * <p>No other code needs it. If it is missing where it is needed, the wait throws a {@link
 * CannotYieldException} that says so.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Yields {}
