package dev.coro.scheduler.model;

import dev.coro.save.Saves;
import java.util.ArrayList;
import java.util.List;

/** Saves of random programs in mid-run, for a fuzzer to begin with. */
public final class SavedPrograms {
  public static final String PACKAGE = SavedPrograms.class.getPackageName();

  private SavedPrograms() {}

  public static List<byte[]> of(Saves saves, int count) {
    List<byte[]> files = new ArrayList<>();
    for (long seed = 0; files.size() < count; seed++) {
      Interpreter run = new Interpreter();
      Programs.of(seed, "SKIP").stream()
          .filter(op -> op.kind() != Op.Kind.CHURN)
          .limit(25)
          .forEach(run::perform);
      run.log.clear();
      if (run.registered.isEmpty() && run.scheduler.coroutineCount() > 5) {
        files.add(saves.save(run.scheduler, run));
      }
    }
    return files;
  }
}
