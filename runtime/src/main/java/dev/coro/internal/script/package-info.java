/**
 * Describes the code of a class as far as a saved game needs it: the weaver writes these records
 * into the class, and a save holds those of the code that it waits in. Start at {@link
 * dev.coro.internal.script.Body}.
 */
@NullMarked
package dev.coro.internal.script;

import org.jspecify.annotations.NullMarked;
