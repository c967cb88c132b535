/** The kinds of the JDK's types. */
package dev.coro.internal.save.builtin;
