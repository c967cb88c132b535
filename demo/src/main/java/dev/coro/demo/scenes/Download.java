package dev.coro.demo.scenes;

import static dev.coro.Coroutines.await;
import static dev.coro.Coroutines.timeout;

import dev.coro.Scheduler;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;

/** Awaits two HTTP requests while the frames go on. One is answered; the other times out. */
public final class Download {
  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  public void play(Pace pace) throws IOException {
    try (LevelServer server = new LevelServer()) {
      Scheduler scheduler = new Scheduler();
      scheduler.start(() -> loadLevels(server));
      pace.run(scheduler);
    }
  }

  private void loadLevels(LevelServer server) {
    load(server.address("/meadow"));
    if (!timeout(2, () -> load(server.address("/swamp")))) {
      Log.say("gave up after 2 seconds");
    }
  }

  private void load(URI level) {
    Log.say("GET " + level.getPath());
    Thread asker = Thread.currentThread();
    CompletableFuture<HttpResponse<String>> response =
        client.sendAsync(
            HttpRequest.newBuilder(level).build(), HttpResponse.BodyHandlers.ofString());
    try {
      Log.say("received: " + await(response).body());
      Log.say("still on the same thread: " + Thread.currentThread().equals(asker));
    } finally {
      // A time-out stops the coroutine, but leaves the future to its owner.
      if (!response.isDone()) {
        response.cancel(true);
        Log.say("cancelled the request for " + level.getPath());
      }
    }
  }
}
