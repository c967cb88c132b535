package dev.coro.demo;

import dev.coro.demo.arena.Arena;
import dev.coro.demo.cli.CommandLine;
import dev.coro.demo.cli.UsageException;
import dev.coro.demo.scenes.Cutscene;
import dev.coro.demo.scenes.Download;
import dev.coro.demo.scenes.FrameOrder;
import dev.coro.demo.scenes.Pace;
import dev.coro.demo.scenes.Quest;
import dev.coro.demo.scenes.Slicing;
import dev.coro.demo.scenes.Stepping;
import dev.coro.demo.scenes.Waits;
import java.io.IOException;

/** The scenes by name. A scene's classes load only when it is played. */
enum Scene {
  WAITS("waits", "a plain method waits twice while another carries on (the default)"),
  STEPPING("stepping", "a generator stepped by hand, then by the scheduler"),
  FRAME_ORDER("frame-order", "where each kind of wait resumes among a behaviour's callbacks"),
  DOWNLOAD("download", "awaiting HTTP requests, with a time-out"),
  SLICING("slicing", "a long computation spread over frames"),
  CUTSCENE("cutscene", "all, a tween, pause, slow motion and skipping"),
  QUEST("quest", "a save from before a patch loads into the patched scripts"),
  ARENA("arena", "an arcade game in a window");

  private final String title;
  private final String summary;

  Scene(String title, String summary) {
    this.title = title;
    this.summary = summary;
  }

  static Scene named(String title) throws UsageException {
    for (Scene scene : values()) {
      if (scene.title.equals(title)) {
        return scene;
      }
    }
    throw new UsageException("Unknown scene: " + title);
  }

  /** One line for each scene. */
  static String list() {
    StringBuilder list = new StringBuilder();
    for (Scene scene : values()) {
      list.append(String.format("  %-12s %s\n", scene.title, scene.summary));
    }
    return list.toString();
  }

  void play(CommandLine line) throws UsageException, IOException {
    if (this != ARENA && line.arenaFlag() != null) {
      throw new UsageException(line.arenaFlag() + " is a flag of arena, not of " + title);
    }
    Pace pace = line.fast() ? Pace.FAST : Pace.WALL_CLOCK;
    switch (this) {
      case WAITS -> new Waits().play(pace);
      case STEPPING -> new Stepping().play(pace);
      case FRAME_ORDER -> new FrameOrder().play(pace);
      case DOWNLOAD -> new Download().play(pace);
      case SLICING -> new Slicing().play(pace);
      case CUTSCENE -> new Cutscene().play(pace);
      case QUEST -> new Quest().play(pace);
      case ARENA -> Arena.play(line);
    }
  }
}
