package dev.coro.internal.save.read;

import dev.coro.internal.save.builtin.NamedKinds;
import dev.coro.internal.save.format.Envelope;
import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.save.settings.Settings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs the stages of a load, and turns whatever goes wrong in them into a {@link Refusal}. */
public final class GraphReader {
  private final Session session;
  private @Nullable SavedGraph graph;
  private @Nullable StaticState statics;
  private @Nullable Nodes matched;

  private GraphReader(Session session) {
    this.session = session;
  }

  public static LoadedGraph read(Settings settings, Extension extension, byte[] data) {
    Source body = Envelope.open(data);
    GraphReader reader = new GraphReader(new Session(settings, extension, data.length));
    try {
      return reader.load(body);
    } catch (Throwable e) {
      throw reader.refusal(e);
    } finally {
      if (reader.statics != null) {
        reader.statics.takeBack();
      }
    }
  }

  private LoadedGraph load(Source body) throws IllegalAccessException {
    SavedGraph parsed = new SavedGraph(body, session);
    graph = parsed;
    StaticState state = new StaticState(parsed, session);
    statics = state;
    Nodes nodes = new Nodes(parsed, session);
    matched = nodes;
    Assembly assembly = new Assembly(nodes, session, state);
    assembly.build();
    state.assign(nodes);
    boolean hasHooks = !session.settings.hooks().isEmpty();
    Settling tables = assembly.tables();
    tables.settle(!hasHooks);
    Ints late = assembly.fillLate();
    session.subject = 0;
    session.extension.beforeHooks(session);
    if (hasHooks) {
      runHooks(nodes, tables);
    }
    session.subject = 0;
    session.commitSteps.add(0, state.commitStep(nodes, late));
    Map<String, @Nullable Object> roots = new LinkedHashMap<>();
    for (int i = 0; i < parsed.rootLabels.size(); i++) {
      roots.put(parsed.rootLabels.get(i), Nodes.present(nodes.valueAt(i)));
    }
    List<Runnable> steps = List.copyOf(session.commitSteps);
    return new LoadedGraph(
        Collections.unmodifiableMap(roots),
        List.copyOf(session.changes),
        () -> steps.forEach(Runnable::run));
  }

  private void runHooks(Nodes nodes, Settling tables) {
    tables.beforeHooks();
    for (int node = 1; node < nodes.objects.length; node++) {
      Object object = nodes.objects[node];
      if (object == null
          || object instanceof Enum<?>
          || object instanceof Missing
          || nodes.plan(node).kind instanceof NamedKinds.Named) {
        continue;
      }
      session.subject = node;
      for (Settings.Hook hook : session.settings.hooks()) {
        if (hook.type().isInstance(object)) {
          run(hook, object);
        }
      }
    }
    tables.afterHooks();
  }

  private static void run(Settings.Hook hook, Object object) {
    try {
      hook.action().accept(object);
    } catch (Throwable e) {
      throw new Refusal(
          Refusal.Reason.INCOMPATIBLE,
          "the afterLoad hook for " + hook.type().getName() + " threw " + e,
          e);
    }
  }

  private Refusal refusal(Throwable failure) {
    Refusal refusal = Refusal.of(failure, Refusal.Reason.INCOMPATIBLE);
    if (failure instanceof StackOverflowError || failure instanceof OutOfMemoryError) {
      refusal =
          new Refusal(
              Refusal.Reason.TOO_LARGE,
              "the save needs more stack or heap than the JVM has. Lower maxHeap(...), or give the JVM more",
              failure);
    }
    return graph == null || session.subject == 0
        ? refusal
        : refusal.at(new Paths(graph, session.extension, matched).to(session.subject));
  }
}
