package dev.coro.internal.frame;

import java.util.List;

/** Gives a strand other saved calls, for a load, a rewind or a hot swap. */
public final class Strands {
  private Strands() {}

  /** Takes the calls innermost first. The strand must not be running. */
  public static void setCalls(Strand strand, List<Frame> calls) {
    strand.dropFrames();
    for (int i = calls.size() - 1; i >= 0; i--) {
      Frame call = calls.get(i);
      call.caller = strand.top;
      call.nextSpare = null;
      if (call instanceof BuiltInCall) {
        call.pc = 0;
      }
      strand.top = call;
    }
    strand.depth = calls.size();
  }
}
