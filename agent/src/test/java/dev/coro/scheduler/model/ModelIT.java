package dev.coro.scheduler.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.coro.Scheduler;
import dev.coro.save.SaveException;
import dev.coro.save.Saves;
import dev.coro.save.Snapshot;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModelIT {
  private static final Saves SAVES = Saves.builder().allow(Op.class.getPackageName()).build();

  @Test
  void theSchedulerAgreesWithTheModel() {
    Programs.check(
        1000,
        "",
        program -> assertIterableEquals(new Model().run(program), new Interpreter().run(program)));
  }

  @Test
  void loadsAndRewindsChangeNothing() {
    Programs.check(200, "SKIP SKIP", ModelIT::runWithInterruptions);
  }

  private static void runWithInterruptions(List<Op> program) {
    Interpreter run = new Interpreter();
    for (int i = 0; i < program.size(); i++) {
      int dice = program.get(i).target(); // so that shrinking moves no interruption
      List<Op> future = program.subList(i, Math.min(program.size(), i + dice / 3));
      try {
        switch (dice % 13) {
          case 0 -> run = load(run, new Scheduler());
          case 1 -> run = loadOverItsOwnFuture(run, future);
          case 2 -> rewind(run, future);
          default -> {}
        }
      } catch (SaveException e) {
        assertEquals(SaveException.Reason.BUSY, e.reason(), e.getMessage());
        assertFalse(run.registered.isEmpty(), e.getMessage());
      }
      run.perform(program.get(i));
    }
    assertIterableEquals(new Interpreter().run(program), run.run(List.of()));
  }

  private static Interpreter load(Interpreter run, Scheduler into) {
    return load(SAVES.save(run.scheduler, run), into);
  }

  private static Interpreter load(byte[] data, Scheduler into) {
    Interpreter loaded = SAVES.load(data, into, Interpreter.class).root();
    loaded.handleErrors();
    loaded.checkInvariants();
    return loaded;
  }

  private static Interpreter loadOverItsOwnFuture(Interpreter run, List<Op> future) {
    byte[] data = SAVES.save(run.scheduler, run);
    future.forEach(run::perform);
    return load(data, run.scheduler);
  }

  /** Goes back, forward to a second snapshot if one can be taken, and back again. */
  private static void rewind(Interpreter run, List<Op> future) {
    Snapshot before = SAVES.snapshot(run.scheduler, run);
    future.forEach(run::perform);
    if (run.registered.isEmpty()) {
      List<String> log = new ArrayList<>(run.log);
      Snapshot after = SAVES.snapshot(run.scheduler, run);
      before.restore();
      after.restore();
      run.checkInvariants();
      assertEquals(log, run.log);
    }
    before.restore();
    run.checkInvariants();
  }
}
