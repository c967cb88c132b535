package dev.coro.internal.save;

import dev.coro.internal.save.builtin.BuiltIns;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Extensions;
import dev.coro.internal.save.read.GraphReader;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.write.GraphWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes, reads and snapshots the objects that some roots reach. Each throws only {@link Refusal}.
 *
 * <p>Roots are given by label, in a map with a fixed order. A label begins the paths in errors,
 * unless it is "". The extensions serve that one call.
 */
public final class Graphs {
  private Graphs() {}

  /** The file for these roots and the listed statics. The same objects give the same bytes. */
  public static byte[] write(
      Settings settings,
      List<? extends Extension> extensions,
      Map<String, ? extends @Nullable Object> roots) {
    return GraphWriter.write(settings, withBuiltIns(extensions), roots);
  }

  /**
   * Makes a file's objects and runs the hooks. What existed before is unchanged until the commit.
   */
  public static LoadedGraph read(
      Settings settings, List<? extends Extension> extensions, byte[] data) {
    return GraphReader.read(settings, withBuiltIns(extensions), data);
  }

  /** Remembers the state of all that {@link #write} would save. */
  public static GraphSnapshot snapshot(
      Settings settings,
      List<? extends Extension> extensions,
      Map<String, ? extends @Nullable Object> roots) {
    return GraphSnapshot.take(settings, withBuiltIns(extensions), roots);
  }

  private static Extension withBuiltIns(List<? extends Extension> extensions) {
    return new Extensions(extensions, new BuiltIns());
  }
}
