package dev.coro.demo.scenes;

import static dev.coro.Coroutines.label;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import java.util.List;

/** {@link FerryV1} after a patch: a new opening, a reward, and no more nap. */
final class FerryV2 {
  private int planks;
  private int reward = 20;

  void quest() {
    Log.say("a storm wrecks the ferry");
    waitSeconds(2);
    Log.say("the ferry needs three planks");
    for (String tree : List.of("oak", "ash", "elm")) {
      waitSeconds(1);
      planks++;
      Log.say("a plank of " + tree);
    }
    Log.say("the ferry is mended with " + planks + " planks");
    waitSeconds(1);
    Log.say("you are paid " + reward + " gold");
  }

  void ferryman() {
    label("awake");
    Log.say("    the ferryman lends a hand");
    waitUntil(() -> planks == 3);
    reward += 5;
    Log.say("    the ferryman adds a tip");
  }
}
