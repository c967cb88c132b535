package dev.coro.internal.diagnose;

/** Marks a class of the runtime whose calls of the program are conditions, which cannot wait. */
public interface Polling {}
