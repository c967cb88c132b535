package dev.coro;

public final class CoroutineStopped extends Error {}
