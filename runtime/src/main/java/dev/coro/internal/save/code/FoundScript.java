package dev.coro.internal.save.code;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has become of an old method or lambda.
 *
 * @param method as {@code a.B#m}; for a lambda, the method that it is in
 * @param subject what messages call it
 * @param renamed whether it had another name
 * @param makers all sites in which the lambdas that it had are looked for
 * @param comparison null if it was not found
 * @param problem why not
 */
record FoundScript(
    String method,
    String subject,
    boolean renamed,
    List<Maker> makers,
    @Nullable Comparison comparison,
    String problem) {}
