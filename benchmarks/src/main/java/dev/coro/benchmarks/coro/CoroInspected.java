package dev.coro.benchmarks.coro;

import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import dev.coro.inspector.Inspector;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * The flat loop, with an inspector that is asked for its state as an open page asks, with one
 * coroutine selected. That turns profiling on too. No browser runs.
 */
public final class CoroInspected implements Engine {
  private static final long POLL_MILLIS = 250;

  /** Only the newest engine is ticked, so each closes the inspector of the one before. */
  private static @Nullable CoroInspected newest;

  private final CoroEngine engine;
  private final Inspector inspector;
  private volatile @Nullable Exception failure;

  public CoroInspected(Tally tally, int size) {
    engine = new CoroEngine(tally, size);
    inspector = Inspector.open(engine.scheduler);
    replaceNewest(this);
    Thread page = new Thread(() -> poll(inspector.address().resolve("view?selected=1")), "page");
    page.setDaemon(true);
    page.start();
  }

  private static void replaceNewest(CoroInspected next) {
    if (newest != null) {
      newest.inspector.close();
    }
    newest = next;
  }

  private void poll(URI state) {
    try {
      while (true) {
        try (InputStream answer = state.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
          answer.readAllBytes();
        }
        Thread.sleep(POLL_MILLIS);
      }
    } catch (IOException | InterruptedException e) {
      failure = e;
    }
  }

  @Override
  public void start(Workload workload, int id) {
    engine.start(Workload.FLAT, id);
  }

  @Override
  public void tick() {
    if (failure != null) {
      throw new IllegalStateException("The page has stopped asking", failure);
    }
    engine.tick();
  }
}
