package dev.coro.benchmarks.cold;

/** A name that gives way to that of a copy of {@link Script}. */
final class Following extends Script {}
