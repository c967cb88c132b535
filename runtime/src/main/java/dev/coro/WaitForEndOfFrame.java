package dev.coro;

/** The wait of {@link Coroutines#waitEndOfFrame}. */
public record WaitForEndOfFrame() implements Wait {}
