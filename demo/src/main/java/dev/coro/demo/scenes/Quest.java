package dev.coro.demo.scenes;

import dev.coro.Scheduler;
import dev.coro.save.Saves;
import dev.coro.save.Stranded;

/**
 * A game is saved in mid-quest, patched, and loaded. A real patch changes a class and keeps its
 * name. Here both versions are in one jar, so the load is told that the class was renamed.
 */
public final class Quest {
  public void play(Pace pace) {
    System.out.println("Version 1:");
    byte[] save = playAndSave();

    System.out.println("Version 2 loads that save:");
    Saves saves =
        Saves.builder()
            .allow(FerryV2.class.getName())
            .renamed(FerryV1.class.getName(), FerryV2.class.getName())
            .onStranded(Quest::migrate)
            .build();
    Scheduler scheduler = new Scheduler();
    for (String change : saves.load(save, scheduler, FerryV2.class).changes()) {
      System.out.println("  changed: " + change);
    }
    pace.run(scheduler);
  }

  private static byte[] playAndSave() {
    try (Scheduler scheduler = new Scheduler()) {
      FerryV1 ferry = new FerryV1();
      scheduler.start(ferry::quest).named("quest");
      scheduler.start(ferry::ferryman).named("ferryman");
      while (scheduler.frame() < 150) {
        scheduler.tick(1 / 60.0);
      }
      System.out.println("Saved in frame " + scheduler.frame() + ".");
      return Saves.builder().allow(FerryV1.class.getName()).build().save(scheduler, ferry);
    }
  }

  /** The patch took out the nap that the ferryman was saved in, so the game says where he goes. */
  private static void migrate(Stranded call) {
    System.out.println("  stranded: " + call.coroutine() + ", after the label " + call.label());
    if ("nap".equals(call.label())) {
      call.resumeAt("awake");
    }
  }
}
