package dev.coro.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.Settings;
import dev.coro.testing.Workspace;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GdxTablesIT extends Workspace {
  private URLClassLoader gdx;

  @BeforeEach
  void open() throws Exception {
    gdx = new URLClassLoader(new URL[] {tool("gdx").toUri().toURL()});
  }

  @AfterEach
  void close() throws Exception {
    gdx.close();
  }

  @Test
  void keysHashedByIdentityAreFoundAfterALoad() throws Exception {
    List<Object> keys = IntStream.range(0, 40).mapToObj(i -> new Object()).toList();
    for (String name : List.of("ObjectMap", "OrderedMap", "IdentityMap")) {
      List<?> loaded = (List<?>) copy(List.of(map(name, keys), keys));
      Object map = loaded.get(0);
      for (int i = 0; i < keys.size(); i++) {
        assertEquals(
            i,
            map.getClass()
                .getMethod("get", Object.class)
                .invoke(map, ((List<?>) loaded.get(1)).get(i)),
            name);
      }
    }
  }

  @Test
  void aLoopGoesOnUnlessItsOrderDependsOnIdentity() throws Exception {
    Iterator<?> loop = map("ObjectMap", List.of("a", "b", "c")).iterator();
    loop.next();
    Iterator<?> loaded = (Iterator<?>) copy(loop);
    assertEquals(loop.next().toString(), loaded.next().toString());
    assertTrue(((Iterator<?>) copy(map("OrderedMap", List.of(new Object())).iterator())).hasNext());
    Iterator<?> unordered = map("ObjectMap", List.of(new Object())).iterator();
    assertEquals(
        Refusal.Reason.UNSAVABLE, assertThrows(Refusal.class, () -> copy(unordered)).reason());
  }

  private Iterable<?> map(String name, List<?> keys) throws Exception {
    Object map = gdx.loadClass("com.badlogic.gdx.utils." + name).getConstructor().newInstance();
    for (int i = 0; i < keys.size(); i++) {
      map.getClass().getMethod("put", Object.class, Object.class).invoke(map, keys.get(i), i);
    }
    return (Iterable<?>) map;
  }

  private Object copy(Object root) {
    Settings settings = Settings.builder().allow("com.badlogic.gdx.utils").loader(gdx).build();
    return Graphs.read(settings, List.of(), Graphs.write(settings, List.of(), Map.of("", root)))
        .roots()
        .get("");
  }
}
