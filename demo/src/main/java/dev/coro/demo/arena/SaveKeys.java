package dev.coro.demo.arena;

import dev.coro.demo.arena.script.Controls;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * F5 saves, F9 loads, and R rewinds while it is held. These cannot go through {@code execute}, as
 * the other keys do: a scheduler is not saved from inside itself. So Swing's thread sets flags, and
 * the loop acts on them between frames.
 */
final class SaveKeys extends KeyAdapter implements FocusListener {
  private static final int NOTICE_FRAMES = 90;
  private static final int FRAMES_A_STEP = 3;

  private final SavedGame saved;
  private final Path file;
  private final AtomicBoolean save = new AtomicBoolean();
  private final AtomicBoolean load = new AtomicBoolean();
  private volatile boolean rewinding;
  private String notice = "";
  private int noticeLeft;
  private int framesRewound;

  SaveKeys(SavedGame saved, Path file) {
    this.saved = saved;
    this.file = file;
  }

  @Override
  public void keyPressed(KeyEvent event) {
    switch (event.getKeyCode()) {
      case KeyEvent.VK_F5 -> save.set(true);
      case KeyEvent.VK_F9 -> load.set(true);
      case KeyEvent.VK_R -> rewinding = true;
      default -> {}
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    if (event.getKeyCode() == KeyEvent.VK_R) {
      rewinding = false;
    }
  }

  @Override
  public void focusGained(FocusEvent event) {}

  @Override
  public void focusLost(FocusEvent event) {
    rewinding = false;
  }

  /** Does what the keys ask for, and then runs a frame forward or takes a step back. */
  void advance(Runnable tick) {
    // The player's fingers do not travel in time with the game.
    Controls.Hands hands = saved.game().controls().hands();
    boolean back = rewinding;
    noticeLeft = Math.max(0, noticeLeft - 1);
    saveOrLoad();
    if (back) {
      if (framesRewound++ % FRAMES_A_STEP == 0) {
        saved.stepBack();
      }
      show("REWIND", 1);
    }
    saved.game().controls().setHands(hands);
    if (!back) {
      framesRewound = 0;
      tick.run();
      saved.remember();
    }
    saved.game().stage().hud.notice = noticeLeft > 0 ? notice : null;
  }

  private void saveOrLoad() {
    boolean saving = save.getAndSet(false);
    try {
      if (saving) {
        saved.save(file);
        show("SAVED", NOTICE_FRAMES);
      } else if (load.getAndSet(false)) {
        saved.load(file);
        show("LOADED", NOTICE_FRAMES);
      }
    } catch (IOException e) {
      System.err.println(e.getMessage());
      show(saving ? "CANNOT SAVE" : "CANNOT LOAD", NOTICE_FRAMES);
    }
  }

  private void show(String text, int frames) {
    notice = text;
    noticeLeft = frames;
  }
}
