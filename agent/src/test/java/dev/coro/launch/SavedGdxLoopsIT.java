package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;

import dev.coro.testing.Jdk;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** libGDX's iterators are saved by their fields, unless a load would reorder their table. */
class SavedGdxLoopsIT extends Workspace {
  private static final Path FIXTURE =
      Jdk.ROOT.resolve("agent/src/test/resources/pooled/SavedGdxLoops.java");

  @Test
  void goOnOrAreRefused() throws Exception {
    String libraries = path(AGENT_JAR, tool("gdx"));
    Path classes = Jdk.compile(folder.resolve("classes"), List.of(FIXTURE), "-cp", libraries);

    assertPrinted(
        java("-cp", path(classes, libraries), "SavedGdxLoops"),
        "names in Array: goes on",
        "names in OrderedSet: goes on",
        "names in OrderedMap: goes on",
        "names in OrderedMapValues: goes on",
        "names in ObjectSet: goes on",
        "names in ObjectMap: goes on",
        "names in Keys: goes on",
        "names in IdentityMap: UNSAVABLE",
        "names in ObjectIntMap: goes on",
        "ships in Array: goes on",
        "ships in OrderedSet: goes on",
        "ships in OrderedMap: goes on",
        "ships in OrderedMapValues: goes on",
        "ships in ObjectSet: UNSAVABLE",
        "ships in ObjectMap: UNSAVABLE",
        "ships in Keys: UNSAVABLE",
        "ships in IdentityMap: UNSAVABLE",
        "ships in ObjectIntMap: UNSAVABLE");
  }
}
