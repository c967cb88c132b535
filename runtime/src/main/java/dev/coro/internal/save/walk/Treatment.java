package dev.coro.internal.save.walk;

import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.kind.Kind;
import org.jspecify.annotations.Nullable;

/**
 * How a walk treats some objects: by their fields, by a kind, or by both if the kind stands for a
 * superclass.
 *
 * @param index its place among the walk's treatments, which is its type's number in a file
 */
public record Treatment(int index, @Nullable Layout layout, @Nullable Kind<Object> kind) {}
