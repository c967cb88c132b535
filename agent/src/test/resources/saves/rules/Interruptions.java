package game;

import dev.coro.*;
import dev.coro.save.*;
import java.lang.reflect.Method;
import java.util.*;

/** Plays some scripts without a break, and then expects the same log however they are interrupted. */
public class Interruptions extends Rig {
  private static final int FRAMES = 16;

  public static void agree(Method scripts) throws Exception {
    for (boolean whole : new boolean[] {true, false}) {
      Scope stage = begin(scripts, whole);
      for (int i = 0; i < FRAMES; i++) s.tick(0.5);
      List<String> wanted = takeLog();
      check(wanted.stream().anyMatch(line -> !line.startsWith("0 ")));

      stage = begin(scripts, whole);
      for (int i = 0; i < 2 * FRAMES; i++) {
        if (whole || i % 2 == 0) stage = move(stage, i % 3 == 0);
        if (i % 2 == 0) s.update(0.5); else s.endFrame();
      }
      same(wanted, takeLog());
      if (whole) rewind(scripts, wanted);
    }
  }

  private static Scope begin(Method scripts, boolean whole) throws Exception {
    reset();
    Scope stage = whole ? s : s.newScope();
    scripts.invoke(null, stage);
    return stage;
  }

  private static Scope move(Scope stage, boolean inPlace) {
    byte[] data = saves().save(stage, null);
    check(Arrays.equals(data, saves().save(stage, null)));
    Scope into = inPlace ? stage : stage == s ? restart() : s.newScope();
    if (into != s && into != stage) saves().load(saves().save(s.newScope(), null), stage, Object.class);
    same(List.of(), saves().load(data, into, Object.class).changes());
    return into;
  }

  private static void rewind(Method scripts, List<String> wanted) throws Exception {
    begin(scripts, true);
    List<Snapshot> snapshots = new ArrayList<>();
    List<Integer> logged = new ArrayList<>(List.of(takeLog().size()));
    for (int i = 0; i < FRAMES; i++) {
      snapshots.add(saves().snapshot(s, null));
      s.tick(0.5);
      logged.add(logged.get(i) + takeLog().size());
    }
    for (int turn = 0; turn < 2 * FRAMES; turn++) {
      int from = turn * 7 % FRAMES, to = Math.min(FRAMES, from + 1 + turn % 9);
      snapshots.get(from).restore();
      for (int i = from; i < to; i++) s.tick(0.5);
      same(wanted.subList(logged.get(from), logged.get(to)), takeLog());
    }
  }
}
