package dev.coro.agent.internal.linker;

/**
 * How to link.
 *
 * @param stripsNames whether to leave out the names of methods, locals and source files that traces
 *     and dumps show. They are text, so an obfuscator would keep them.
 */
public record LinkOptions(LinkTarget target, boolean stripsNames) {}
