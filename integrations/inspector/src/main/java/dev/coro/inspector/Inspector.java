package dev.coro.inspector;

import dev.coro.Scheduler;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.web.Server;
import java.net.URI;
import java.util.Objects;

/**
 * Serves a page that shows a scheduler's coroutines, and can pause, step and stop them.
 *
 * <p>It listens on a free loopback port, and never keeps the JVM alive. Whoever on this machine has
 * its address can read the program's locals. Any thread may open or close it.
 */
public final class Inspector implements AutoCloseable {
  private final Probe probe;
  private final Server server;

  private Inspector(Scheduler scheduler) {
    probe = new Probe(scheduler);
    server = Server.start(probe);
    probe.attach();
  }

  /**
   * Starts an inspector, and prints its address to standard error.
   *
   * @throws java.io.UncheckedIOException if no loopback port can be opened
   */
  public static Inspector open(Scheduler scheduler) {
    Inspector inspector = new Inspector(Objects.requireNonNull(scheduler, "scheduler"));
    System.err.println("coro inspector: " + inspector.address());
    return inspector;
  }

  /** Returns the page's address, with its secret token. */
  public URI address() {
    return server.address();
  }

  /**
   * Stops serving. A pause or a time scale that was set on the page ends with the next frame.
   * Closing twice does nothing.
   */
  @Override
  public void close() {
    probe.detach();
    server.stop();
  }
}
