import dev.coro.*;
import dev.coro.save.*;
import java.util.Random;

/** Runs as Interleaved does, but saves and loads, or rewinds, at random frames. */
public class Interrupted {
  record Run(Scheduler scheduler, Trace[] traces, Coroutine<?> last, int stopFrame) {
    void tick() {
      if (scheduler.frame() == stopFrame) last.stop();
      scheduler.tick(1);
    }
  }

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
      Run run = new Run(scheduler, traces, last, Trace.stopFrame(name));
      Saves saves = Saves.builder().allow(name, "Trace", "Interrupted").build();
      Random random = new Random(name.hashCode());
      for (; !run.scheduler.isIdle(); run.tick()) {
        int dice = random.nextInt(4 + (int) run.scheduler.frame() / 4);
        if (dice == 0) {
          run = saves.load(saves.save(run.scheduler, run), new Scheduler(), Run.class).root();
        } else if (dice == 1) {
          Snapshot before = saves.snapshot(run.scheduler, run);
          for (int ahead = random.nextInt(10); ahead >= 0; ahead--) run.tick();
          before.restore();
        }
      }
      for (Trace trace : run.traces) System.out.println(trace);
    }
  }
}
