package dev.coro;

/** The wait of {@link Coroutines#waitFixedUpdate}. */
public record WaitForFixedUpdate() implements Wait {}
