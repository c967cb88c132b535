package dev.coro.internal.save.place;

import dev.coro.internal.loop.Tracking;
import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Saves, loads and rewinds one root, with the kinds for loops. */
final class Store {
  static final Settings SETTINGS = settings().build();

  private Store() {}

  static SettingsBuilder settings() {
    return Settings.builder().allow("dev.coro.internal.save.place");
  }

  static byte[] save(Object root) {
    return save(SETTINGS, root);
  }

  static byte[] save(Settings settings, Object root) {
    return Graphs.write(settings, List.of(LoopKinds.create()), Map.of("root", root));
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <T> T load(Settings settings, byte[] data) {
    LoadedGraph graph = Graphs.read(settings, List.of(LoopKinds.create()), data);
    graph.commit().run();
    return (T) graph.roots().get("root");
  }

  static <T> T copy(T root) {
    return load(SETTINGS, save(root));
  }

  static GraphSnapshot snapshot(Object root) {
    return Graphs.snapshot(SETTINGS, List.of(LoopKinds.create()), Map.of("root", root));
  }

  static <E> Iterator<E> loop(Collection<E> elements) {
    return Tracking.iterator(elements, elements.iterator());
  }

  static <E> List<E> rest(Iterator<E> iterator) {
    List<E> rest = new ArrayList<>();
    iterator.forEachRemaining(rest::add);
    return rest;
  }
}
