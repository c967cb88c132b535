package dev.coro.inspector.internal.probe;

import dev.coro.internal.inspect.Snapshot;
import java.util.List;
import java.util.Map;

/**
 * Every live coroutine with its innermost call, in start order, and the scopes that hold them.
 *
 * @param frames how many it took to read; if more than one, it shows no single moment
 */
public record Census(List<Snapshot> coroutines, Map<Long, Snapshot.OfScope> scopes, int frames) {}
