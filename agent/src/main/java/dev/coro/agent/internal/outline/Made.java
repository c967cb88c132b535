package dev.coro.agent.internal.outline;

import dev.coro.internal.script.Print;
import java.util.List;

/**
 * What an instruction makes: a lambda, a method reference, or an object of a local class.
 *
 * @param type the print of its interface, or of its supertypes
 * @param body that of a lambda, by name and descriptor; else empty
 * @param localClass the internal name of a local or anonymous class; else empty
 * @see Site
 */
record Made(
    Print type,
    Print code,
    String body,
    String localClass,
    String className,
    List<String> captures) {}
