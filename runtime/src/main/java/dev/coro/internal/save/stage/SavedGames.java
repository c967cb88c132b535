package dev.coro.internal.save.stage;

import dev.coro.internal.handle.Handles;
import dev.coro.internal.link.StandIns;
import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.code.Records;
import dev.coro.internal.save.code.Scripts;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.save.place.LoopKinds;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.StageChange;
import dev.coro.internal.schedule.StageImage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Saves, loads and snapshots a scope together with the game's objects. Each method throws {@link
 * IllegalStateException} at the wrong moment, and otherwise only {@link Refusal}.
 */
public final class SavedGames {
  /** What a load has made. */
  public record Result(@Nullable Object root, List<String> changes) {}

  // The labels of a file's two roots.
  private static final String SCOPE = "";
  private static final String ROOT = "root";

  private final Handles handles;
  private final Records records;

  public SavedGames(Handles handles) {
    this.handles = handles;
    List<Class<?>> hosts = new ArrayList<>(handles.hosts());
    hosts.add(StandIns.class);
    this.records = new Records(hosts);
  }

  /** Returns the runtime's waiting calls that the format names. */
  public Records records() {
    return records;
  }

  public byte[] save(Settings settings, Object scope, @Nullable Object root) {
    ScopeNode top = topOf(scope, "save");
    Transfer transfer = new Transfer(handles, top, StageImage.of(top));
    return Graphs.write(
        settings, extensions(settings, transfer, loading -> {}), roots(scope, root));
  }

  public Result load(
      Settings settings,
      byte[] data,
      Object into,
      Class<?> rootType,
      @Nullable Consumer<Decision> onStranded) {
    ScopeNode top = topOf(into, "load");
    LiveLoops loops = new LiveLoops();
    if (!settings.statics().isEmpty()) {
      loops.remember(top.runner);
    }
    try {
      return loadInto(top, settings, data, rootType, onStranded);
    } catch (Refusal refusal) {
      loops.restore();
      throw refusal;
    }
  }

  private Result loadInto(
      ScopeNode top,
      Settings settings,
      byte[] data,
      Class<?> rootType,
      @Nullable Consumer<Decision> onStranded) {
    Transfer transfer = new Transfer(handles, top, new StageImage());
    StageLoad load = new StageLoad(transfer, onStranded);
    LoadedGraph graph = Graphs.read(settings, extensions(settings, transfer, load::prepare), data);
    Object root = graph.roots().get(ROOT);
    if (root != null && !rootType.isInstance(root)) {
      throw Refusal.incompatible(
          "the root of the save is a "
              + root.getClass().getName()
              + ", not a "
              + rootType.getName()
              + ". Load the right file, or ask for that type");
    }
    if (top.isClosed()) {
      throw Refusal.incompatible("a hook has closed the scope that is loaded into");
    }
    load.checkKeys();
    graph.commit().run();
    load.commit();
    return new Result(root, graph.changes());
  }

  /** Returns what restores it. */
  public Runnable snapshot(Settings settings, Object scheduler, @Nullable Object root) {
    ScopeNode top = topOf(scheduler, "snapshot");
    StageImage image = StageImage.of(top);
    Transfer transfer = new Transfer(handles, top, image);
    GraphSnapshot objects =
        Graphs.snapshot(
            settings, extensions(settings, transfer, loading -> {}), roots(scheduler, root));
    List<Runnable> afterInstall = transfer.afterInstall;
    return () -> {
      StageImage.requireRest(top.runner, "restore");
      StageChange change = new StageChange(image);
      change.clear();
      objects.restore();
      change.install();
      afterInstall.forEach(Runnable::run);
    };
  }

  private ScopeNode topOf(Object scope, String method) {
    ScopeNode top = (ScopeNode) Objects.requireNonNull(handles.stateOf(scope));
    StageImage.requireRest(top.runner, method);
    if (top.isClosed()) {
      throw new IllegalStateException(
          method + " needs a scope that is open, but this one is closed.");
    }
    return top;
  }

  private List<Extension> extensions(
      Settings settings, Transfer transfer, Consumer<Loading> whenWhole) {
    return List.of(
        new StageKinds(transfer, whenWhole), new Scripts(settings, records), LoopKinds.create());
  }

  private static Map<String, @Nullable Object> roots(Object scope, @Nullable Object root) {
    Map<String, @Nullable Object> roots = new LinkedHashMap<>();
    roots.put(SCOPE, scope);
    roots.put(ROOT, root);
    return roots;
  }
}
