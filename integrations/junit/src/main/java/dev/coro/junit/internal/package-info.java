/** The extension behind the annotation. Not API. */
@NullMarked
package dev.coro.junit.internal;

import org.jspecify.annotations.NullMarked;
