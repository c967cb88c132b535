package dev.coro.inspector.internal.web;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Holds a request of each page open, to answer it as the program ends. Polling would miss what
 * happens in the last frames.
 */
final class Farewell {
  /** A browser has six connections to a server, for all its tabs, and the rest are for polling. */
  private static final int MAX_WAITING = 3;

  private static final long PATIENCE_MILLIS = 500;

  interface Page {
    /** Takes the last news, or null if it has to make room for a newer page. */
    void tell(@Nullable String news) throws IOException;
  }

  private record Waiter(
      CompletableFuture<@Nullable String> news, CompletableFuture<Boolean> told) {}

  private final Queue<Waiter> waiting = new ArrayDeque<>();
  private @Nullable String lastNews;

  /** Blocks until the page has been told something. */
  void await(Page page) throws IOException {
    Waiter waiter = new Waiter(new CompletableFuture<>(), new CompletableFuture<>());
    synchronized (this) {
      waiting.add(waiter);
      if (lastNews != null) {
        waiter.news.complete(lastNews);
      } else if (waiting.size() > MAX_WAITING) {
        waiting.remove().news.complete(null);
      }
    }
    try {
      page.tell(waiter.news.join());
    } finally {
      waiter.told.complete(true);
    }
  }

  /** Tells the pages, and returns once that is sent. A browser that is stuck is not waited for. */
  void announce(String news) {
    CompletableFuture<?>[] told;
    synchronized (this) {
      lastNews = news;
      waiting.forEach(waiter -> waiter.news.complete(news));
      told = waiting.stream().map(Waiter::told).toArray(CompletableFuture<?>[]::new);
    }
    CompletableFuture.allOf(told)
        .completeOnTimeout(null, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
        .join();
  }
}
