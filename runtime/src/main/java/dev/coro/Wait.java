package dev.coro;

/**
 * Something to pass to {@link Coroutines#yieldFor(Wait)}. The records hold no state, so one
 * instance serves any number of coroutines.
 */
public sealed interface Wait
    permits WaitForFrames,
        WaitForSeconds,
        WaitForSecondsRealtime,
        WaitUntil,
        WaitWhile,
        WaitForFixedUpdate,
        WaitForEndOfFrame,
        CustomWait,
        Coroutine,
        Signal {}
