package dev.coro.demo.scenes;

import static dev.coro.Coroutines.label;
import static dev.coro.Coroutines.waitSeconds;

import java.util.List;

/** The scripts of {@link Quest} as they were released. */
final class FerryV1 {
  private int planks;

  void quest() {
    Log.say("the ferry needs three planks");
    for (String tree : List.of("oak", "ash", "elm")) {
      waitSeconds(1);
      planks++;
      Log.say("a plank of " + tree);
    }
    Log.say("the ferry is mended with " + planks + " planks");
  }

  void ferryman() {
    Log.say("    the ferryman nods off");
    label("nap");
    waitSeconds(3600);
    Log.say("    the ferryman wakes");
  }
}
