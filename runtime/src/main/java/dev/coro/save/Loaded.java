package dev.coro.save;

import java.util.List;

/**
 * The result of a load.
 *
 * @param root a copy of the root that was saved; null if that was null
 * @param changes a line for each changed method that a wait was carried into, and for each changed
 *     field. It is empty if nothing that was saved has changed.
 */
public record Loaded<T>(T root, List<String> changes) {}
