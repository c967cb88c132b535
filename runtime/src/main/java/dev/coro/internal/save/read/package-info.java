/** Loads a file in stages: parse, match the classes, make the objects, fill them, run the hooks. */
package dev.coro.internal.save.read;
