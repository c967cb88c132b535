import static dev.coro.Coroutines.*;

import far.Stranger;
import near.Back;
import near.Root;

/** A call reaches the method that the JVM selects, which its name alone does not tell. */
public class PackagePrivateOverriding implements Trace.Program {
  public void run(Trace t) {
    Root[] roots = {
      new Root(), new Stranger(), new Root.Widened(), new Stranger.Heir(), new Back(),
      new Stranger.Private(), new Stranger.Static(), new Stranger() {}, new Back() {}, new Root() {}
    };
    for (Root root : roots) t.log(Root.nameOf(root));
    for (Stranger stranger : new Stranger[] {new Stranger(), new Back()}) {
      t.log(stranger.name() + stranger.inherited());
    }
  }
}
