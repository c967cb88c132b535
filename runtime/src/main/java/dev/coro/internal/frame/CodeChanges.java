package dev.coro.internal.frame;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whoever runs strands of hot swaps. Until the agent has seen one, asking reads one field.
 */
public final class CodeChanges {
  /** Knows of the swaps. */
  public interface Source {
    /** Returns a number above 0 that grows once a swap has taken effect, or 0 before the first. */
    int count();

    /** Returns a pass, which knows the code as it is now. */
    Pass begin();
  }

  /** Carries saved calls into changed code. */
  public interface Pass {
    /** Returns the call itself if its code is unchanged, a new one, or null if it is stranded. */
    @Nullable Frame carry(Frame call);
  }

  private static volatile @Nullable Source source;

  private CodeChanges() {}

  public static void setSource(Source swaps) {
    source = swaps;
  }

  /** As {@link Source#count}. */
  public static int count() {
    Source known = source;
    return known == null ? 0 : known.count();
  }

  /** Carries the calls of suspended strands. A stranded one stays, and fails when it is resumed. */
  public static void carry(List<? extends Strand> strands) {
    Source known = source;
    if (known == null) {
      return;
    }
    Pass pass = known.begin();
    for (Strand strand : strands) {
      List<Frame> calls = Traces.frames(strand, Integer.MAX_VALUE);
      boolean changed = false;
      for (int i = 0; i < calls.size(); i++) {
        Frame carried = pass.carry(calls.get(i));
        if (carried != null && carried != calls.get(i)) {
          calls.set(i, carried);
          changed = true;
        }
      }
      if (changed) {
        Strands.setCalls(strand, calls);
      }
    }
  }
}
