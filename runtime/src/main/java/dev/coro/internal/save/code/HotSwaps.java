package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.link.TableEntry;
import dev.coro.internal.script.Swaps;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Carries waiting calls into the code that a hot swap has brought, by the rules for a patch. An
 * instance serves one pass over the calls, and knows the code as it was then.
 */
public final class HotSwaps {
  /** The description that each swapped class had when it was last looked at. */
  private static final ClassValue<ClassTable[]> SEEN =
      new ClassValue<>() {
        @Override
        protected ClassTable[] computeValue(Class<?> host) {
          return new ClassTable[1];
        }
      };

  private static int count;

  private final Finder finder = new Finder(new Prints(UnaryOperator.identity()), bytes -> {});
  private final Map<Script, FoundScript> scripts = new HashMap<>();
  private final Map<Pause, FoundPoint> points = new HashMap<>();

  /**
   * Returns a number that grows once a swap has taken effect. It is 0, for the cost of reading a
   * field, until the agent has seen one. Look again after restoring a snapshot from before a swap.
   */
  public static int count() {
    return Swaps.any() ? look() : 0;
  }

  /** The agent hears of a swap before it happens, so only the class itself can tell that it has. */
  private static synchronized int look() {
    for (WeakReference<Class<?>> reference : Swaps.classes()) {
      Class<?> host = reference.get();
      ClassTable table = host != null && TableEntry.hasFrames(host) ? ClassTable.of(host) : null;
      if (table != null && SEEN.get(host)[0] != table) {
        SEEN.get(host)[0] = table;
        count++;
      }
    }
    return count;
  }

  /**
   * Returns the frame itself unless a swap has changed its code; then a new one with no caller, or
   * null if the call is stranded.
   */
  public @Nullable Frame carry(Frame frame) {
    Class<?> host = frame.layout().host();
    Script old = Swaps.replaced(host).isEmpty() ? null : ClassTable.scriptOf(frame);
    if (old == null || old.table == ClassTable.of(host)) {
      return frame;
    }
    Pause pause = Pause.of(old, frame);
    FoundPoint found =
        points.computeIfAbsent(
            pause, unused -> FoundPoint.of(find(old), pause.saved(), pause.held));
    LoadedCall call = new LoadedCall(found, pause.valuesOf(FrameAccess.read(frame)));
    boolean fits =
        call.problem() == null
            && call.result() == old.twin().result()
            && (call.isAtLabel() || call.accepts(pause.saved().point().result()));
    return fits ? call.frame() : null;
  }

  private FoundScript find(Script old) {
    FoundScript found = scripts.get(old);
    if (found == null) {
      Class<?> host = old.table.host;
      found =
          old.parent == null
              ? finder.method(
                  host.getName() + "#" + old.outline().name(), host, old.outline(), false)
              : finder.body(finder.site(find(old.parent.script), old.parent.site()), old.outline());
      scripts.put(old, found);
    }
    return found;
  }
}
