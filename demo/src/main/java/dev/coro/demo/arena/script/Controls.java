package dev.coro.demo.arena.script;

import static dev.coro.Coroutines.await;

import dev.coro.Mailbox;
import dev.coro.Signal;
import dev.coro.demo.arena.model.Key;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The player's keys and mouse, for scripts to test and await. Use on the scheduler's thread. */
public final class Controls {
  private final Set<Key> held = EnumSet.noneOf(Key.class);
  private final Map<Key, Signal<Void>> presses = new EnumMap<>(Key.class);
  private @Nullable Mailbox<Key> captor;
  private @Nullable Aim aim;

  /** A point of the stage that the player aims at. */
  public record Aim(double x, double y) {}

  /** What the player holds at one moment. */
  public record Hands(Set<Key> keys, @Nullable Aim aim) {}

  /** A key that is held already does not count again, so keyboard repeat does nothing. */
  public void press(Key key) {
    if (!held.add(key)) {
      return;
    }
    if (captor != null) {
      captor.send(key);
    } else {
      signal(key).emit();
    }
  }

  public void release(Key key) {
    held.remove(key);
  }

  public void releaseAll() {
    held.clear();
    aim = null;
  }

  /** With null, the gun picks its own targets. */
  public void setAim(@Nullable Aim aim) {
    this.aim = aim;
  }

  public Hands hands() {
    return new Hands(EnumSet.copyOf(held), aim);
  }

  /** Holds just these keys, with no press. */
  public void setHands(Hands hands) {
    held.clear();
    held.addAll(hands.keys());
    aim = hands.aim();
  }

  @Nullable Aim aim() {
    return aim;
  }

  /** -1, 0 or 1, by which of the two keys are held. */
  int axis(Key negative, Key positive) {
    return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
  }

  void awaitPress(Key key) {
    await(signal(key));
  }

  /**
   * Sends presses to the mailbox alone, until called with null. A paused scope keeps its wake-ups,
   * so the game would otherwise act on a menu's keys when it resumes.
   */
  void divertTo(@Nullable Mailbox<Key> mailbox) {
    captor = mailbox;
  }

  private Signal<Void> signal(Key key) {
    return presses.computeIfAbsent(key, unused -> new Signal<>());
  }
}
