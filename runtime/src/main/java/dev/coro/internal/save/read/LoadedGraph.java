package dev.coro.internal.save.read;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file's objects, whole and with their hooks run. To refuse the load, just drop this.
 *
 * @param roots by label, in the order they were written
 * @param changes a line for each difference between the save and the game as it is now
 * @param commit writes the statics, and runs the kinds' deferred steps in order. It cannot fail.
 */
public record LoadedGraph(
    Map<String, @Nullable Object> roots, List<String> changes, Runnable commit) {}
