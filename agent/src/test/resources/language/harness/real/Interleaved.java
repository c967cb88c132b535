import dev.coro.*;

/** Runs three copies of each program side by side, and stops the last after a few frames. */
public class Interleaved {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      Trace.Program program;
      try {
        program = (Trace.Program) Class.forName(name).getConstructor().newInstance();
      } catch (LinkageError e) {
        for (int copy = 0; copy < 3; copy++) System.out.println(Trace.show(e));
        continue;
      }
      Scheduler scheduler = new Scheduler();
      Trace[] traces = {new Trace(name, 0), new Trace(name, 1), new Trace(name, 2)};
      Coroutine<?> last = null;
      for (Trace trace : traces) last = scheduler.start(() -> trace.run(program));
      while (!scheduler.isIdle()) {
        if (scheduler.frame() == Trace.stopFrame(name)) last.stop();
        scheduler.tick(1);
      }
      for (Trace trace : traces) System.out.println(trace);
    }
  }
}
