package dev.coro.benchmarks.cold.stub;

/** Only the type of what a start returns. */
public final class Coroutine {}
