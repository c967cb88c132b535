package dev.coro.agent.internal.contract;

import java.util.List;
import java.util.Set;

/** The waits of the public API, as far as the weaver has to tell them apart. */
public final class KnownWaits {
  /** The classes whose marked methods are waits. */
  public static final List<String> WAITING_CLASSES =
      List.of(
          RuntimeNames.COROUTINES,
          RuntimeNames.API + "Mailbox",
          RuntimeNames.API + "Signal$Subscription",
          RuntimeNames.API + "Generator$Emitter");

  /** The interfaces whose marked methods the runtime calls, and a program may call too. */
  public static final List<String> CALLBACKS =
      List.of(
          RuntimeNames.ROUTINE,
          RuntimeNames.VALUE_ROUTINE,
          RuntimeNames.API + "Progress",
          RuntimeNames.API + "Coroutines$Registration",
          RuntimeNames.API + "Generator$Body");

  /**
   * The methods of {@code Coroutines} that either suspend or throw. Woven code has no path on from
   * their call, so this is part of the contract.
   */
  public static final Set<String> ALWAYS_SUSPENDING =
      Set.of(
          "nextFrame", "waitSeconds", "waitSecondsRealtime", "waitFixedUpdate", "waitEndOfFrame");

  /** The methods of {@code Coroutines} whose callback is a condition, which cannot wait. */
  public static final Set<String> POLLING = Set.of("waitUntil", "waitWhile", "yieldFor");

  /** The method of {@code Coroutines} that counts as a wait, but only asks if one would work. */
  public static final String CAN_YIELD = "canYield";

  private KnownWaits() {}

  public static boolean alwaysSuspends(String owner, String name) {
    return owner.equals(RuntimeNames.COROUTINES) && ALWAYS_SUSPENDING.contains(name);
  }

  public static boolean polls(String owner, String name) {
    return owner.equals(RuntimeNames.COROUTINES) && POLLING.contains(name);
  }

  /**
   * Returns whether a method is the one that names a place. It never waits, but a call can go on
   * there.
   */
  public static boolean isLabel(String owner, String name) {
    return owner.equals(RuntimeNames.COROUTINES) && name.equals("label");
  }

  public static boolean isCanYield(String owner, String name) {
    return owner.equals(RuntimeNames.COROUTINES) && name.equals(CAN_YIELD);
  }
}
