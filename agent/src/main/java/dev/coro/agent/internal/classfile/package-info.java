/** Reads one class file: its constant pool first, and method bodies on demand. */
@NullMarked
package dev.coro.agent.internal.classfile;

import org.jspecify.annotations.NullMarked;
