package near;

import static dev.coro.Coroutines.*;

/** Overrides Root's method past a class of another package. */
public class Back extends far.Stranger {
  @Override public String name() { waitFrames(3); return "back"; }
}
