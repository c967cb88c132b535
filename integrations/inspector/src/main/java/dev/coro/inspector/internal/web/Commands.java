package dev.coro.inspector.internal.web;

import dev.coro.inspector.internal.probe.Controls;
import java.util.Set;
import java.util.function.Function;

/** The routes that change the game, or run its code. */
final class Commands {
  static final Set<String> NAMES =
      Set.of("pause", "resume", "step", "back", "rewind", "scale", "profile", "stop", "describe");

  private Commands() {}

  static Function<Controls, Controls.Outcome> parse(String name, Parameters parameters)
      throws Refusal {
    return switch (name) {
      case "pause" -> controls -> controls.setPaused(true);
      case "resume" -> controls -> controls.setPaused(false);
      case "step" -> Controls::step;
      case "back" -> Controls::stepBack;
      case "rewind" -> {
        long frame = parameters.frame("frame");
        yield controls -> controls.goTo(frame);
      }
      case "scale" -> {
        double factor = parameters.scale("value");
        yield controls -> controls.setScale(factor);
      }
      case "profile" -> {
        boolean on = parameters.flag("value");
        yield controls -> controls.setProfiling(on);
      }
      case "stop" -> {
        long id = parameters.id("id");
        yield controls -> controls.stop(id);
      }
      case "describe" -> {
        long id = parameters.id("id");
        String path = parameters.path("path");
        yield controls -> controls.describe(id, path);
      }
      default -> throw new IllegalArgumentException(name);
    };
  }

  static int statusOf(Controls.Outcome outcome) {
    return switch (outcome.status()) {
      case DONE -> 200;
      case NOT_FOUND -> 404;
      case IMPOSSIBLE -> 409;
    };
  }
}
