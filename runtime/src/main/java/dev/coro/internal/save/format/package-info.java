/**
 * The bytes of a save, as docs/save-format.md specifies them, and the one exception that refuses.
 */
package dev.coro.internal.save.format;
