package dev.coro.inspector;

import dev.coro.Scheduler;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.web.Server;
import dev.coro.save.Snapshot;
import java.net.URI;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Serves a page that shows a scheduler's coroutines and what they cost, and can pause, step, stop
 * and rewind them.
 *
 * <p>It listens on a free loopback port, and never keeps the JVM alive. Whoever on this machine has
 * its address can read the program's locals. Any thread may open or close it.
 */
public final class Inspector implements AutoCloseable {
  private static final long DEFAULT_BUDGET = 256L << 20;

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

  /** As {@link #keepHistory(Supplier, long)}, with a budget of 256 MiB. */
  public Inspector keepHistory(Supplier<Snapshot> snapshots) {
    return keepHistory(snapshots, DEFAULT_BUDGET);
  }

  /**
   * Lets the page go back to the last 600 frames, and returns this inspector. It takes snapshots
   * from now on, with or without a page, and drops any that it had.
   *
   * @param snapshots such as {@code () -> saves.snapshot(scheduler, world)}. It is called on the
   *     scheduler's thread, between frames. What it throws is shown on the page, and the game goes
   *     on.
   * @param maxBytes the budget of memory. A snapshot is charged all that taking it allocates.
   */
  public Inspector keepHistory(Supplier<Snapshot> snapshots, long maxBytes) {
    Objects.requireNonNull(snapshots, "snapshots");
    if (maxBytes <= 0) {
      throw new IllegalArgumentException("maxBytes must be greater than 0, but is " + maxBytes);
    }
    probe.keepHistory(() -> snapshots.get()::restore, maxBytes);
    return this;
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
