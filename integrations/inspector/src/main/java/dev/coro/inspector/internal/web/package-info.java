/** The HTTP server, and the page that it serves. */
@NullMarked
package dev.coro.inspector.internal.web;

import org.jspecify.annotations.NullMarked;
