/** Decides who runs when. It is never woven: a wait leaves a request, and this serves it. */
@NullMarked
package dev.coro.internal.schedule;

import org.jspecify.annotations.NullMarked;
