/** Turns a walk into a file. */
package dev.coro.internal.save.write;
