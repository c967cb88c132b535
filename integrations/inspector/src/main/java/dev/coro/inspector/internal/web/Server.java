package dev.coro.inspector.internal.web;

import com.sun.net.httpserver.HttpServer;
import dev.coro.inspector.internal.probe.Probe;
import dev.coro.inspector.internal.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** The JDK's HTTP server on a free loopback port, with daemon threads only. */
public final class Server {
  private final Guard guard = new Guard();
  private final AtomicBoolean stopped = new AtomicBoolean();

  /** Grows on demand, so that a client which never finishes its request holds up no other. */
  private final ExecutorService threads = Executors.newCachedThreadPool(Server::daemon);

  private final Farewell farewell = new Farewell();
  private final Thread atExit = daemon(() -> end("exited"));
  private final Report report;
  private final HttpServer http;
  private final URI address;

  private Server(Probe probe) throws IOException {
    report = new Report(probe);
    InetAddress loopback = InetAddress.getLoopbackAddress();
    http = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
    http.createContext("/", new Routes(guard, probe, report, farewell));
    http.setExecutor(threads);
    // The server's own thread is a daemon only if a daemon starts it.
    CompletableFuture.runAsync(http::start, threads).join();
    String host = loopback instanceof Inet6Address ? "[::1]" : loopback.getHostAddress();
    address = URI.create("http://" + host + ":" + http.getAddress().getPort() + guard.root());
    unlessExiting(() -> Runtime.getRuntime().addShutdownHook(atExit));
  }

  public static Server start(Probe probe) {
    try {
      return new Server(probe);
    } catch (IOException e) {
      throw new UncheckedIOException("the inspector cannot listen on a loopback port", e);
    }
  }

  public URI address() {
    return address;
  }

  public void stop() {
    unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(atExit));
    end("closed");
  }

  private void end(String reason) {
    if (!stopped.getAndSet(true)) {
      farewell.announce(report.ending(reason));
      http.stop(0);
      threads.shutdownNow();
    }
  }

  private static void unlessExiting(Runnable changeOfHooks) {
    try {
      changeOfHooks.run();
    } catch (IllegalStateException exiting) {
      // The hooks have been started.
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "coro-inspector");
    thread.setDaemon(true);
    return thread;
  }
}
