package dev.coro.internal.save.stage;

import dev.coro.internal.frame.CodeChanges;
import dev.coro.internal.save.code.HotSwaps;

/** Has waiting calls follow a hot swap by the rules for a patch. The agent installs it. */
public final class SwapSource implements CodeChanges.Source {
  @Override
  public int count() {
    return HotSwaps.count();
  }

  @Override
  public CodeChanges.Pass begin() {
    return new HotSwaps()::carry;
  }
}
