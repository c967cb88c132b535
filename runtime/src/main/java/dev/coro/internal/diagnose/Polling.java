package dev.coro.internal.diagnose;

/** Marks a class of the runtime whose calls of the program cannot wait: conditions and eases. */
public interface Polling {}
