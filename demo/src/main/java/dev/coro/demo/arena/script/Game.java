package dev.coro.demo.arena.script;

import dev.coro.demo.arena.model.Stage;
import java.util.Objects;

/** What the window shares with the scripts: what they show, and what the player presses. */
public record Game(Stage stage, Controls controls) {
  public Game {
    Objects.requireNonNull(stage, "stage");
    Objects.requireNonNull(controls, "controls");
  }
}
