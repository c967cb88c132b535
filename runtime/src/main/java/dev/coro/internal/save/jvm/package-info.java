/** What saving needs from reflection, from class files and from the JDK's closed classes. */
package dev.coro.internal.save.jvm;
