package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.path;

import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** However a behaviour has been copied or made, it is one of its own. */
class CopiedBehavioursIT extends Workspace {
  private static final String LIBRARIES =
      path(
          Stream.of(
                  "mockito-core byte-buddy byte-buddy-agent objenesis gson kryo minlog reflectasm gdx"
                      .split(" "))
              .map(Workspace::tool)
              .toArray());

  private static final String PROGRAM =
      """
      import com.badlogic.gdx.utils.Json;
      import com.esotericsoftware.kryo.Kryo;
      import com.google.gson.Gson;
      import org.mockito.Mockito;
      public class Main {
        public static class Enemy extends Behaviour implements Cloneable {
          int updates;
          @Override protected void update() { updates++; }
          Enemy copy() throws Exception { return (Enemy) clone(); }
        }
        public static void main(String[] args) throws Exception {
          Scheduler scheduler = new Scheduler();
          Enemy original = scheduler.add(new Enemy());
          scheduler.tick(1);
          original.setEnabled(false);
          Kryo kryo = new Kryo();
          kryo.register(Enemy.class);
          String gson = new Gson().toJson(original), json = new Json().toJson(original);
          System.out.println(gson + " " + json);
          List<Enemy> copies = List.of(
              original.copy(), Mockito.spy(original), kryo.copy(original),
              new Gson().fromJson(gson, Enemy.class), new Json().fromJson(Enemy.class, json),
              org.objenesis.ObjenesisHelper.newInstance(Enemy.class));
          copies.forEach(scheduler::add);
          Enemy mock = scheduler.add(Mockito.mock(Enemy.class));
          scheduler.tick(1);
          Mockito.verify(mock).update();
          copies.get(0).destroy();
          System.out.println(copies.stream().map(copy -> copy.updates).toList());
          System.out.println(original.updates + " " + original.isDestroyed());
        }
      }
      """;

  @Test
  void clonesSpiesMocksAndDeserializedOnes() throws Exception {
    Path classes = compile("classes", against(LIBRARIES), PROGRAM);
    assertPrinted(
        java("-javaagent:" + tool("mockito-core"), AGENT, "-cp", path(classes, LIBRARIES), "Main"),
        "{\"updates\":1} {updates:1}",
        "[2, 2, 2, 2, 2, 1]",
        "1 false");
  }
}
