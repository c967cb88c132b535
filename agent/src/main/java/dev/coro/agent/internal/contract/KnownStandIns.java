package dev.coro.agent.internal.contract;

import java.util.List;

/** The methods of the JDK for which the runtime has a stand-in, so that their callback can wait. */
public final class KnownStandIns {
  /** A method that has a stand-in, and a callback that it takes. Each has name and descriptor. */
  public record StandIn(
      String owner, String signature, String callback, String callbackSignature) {}

  private static final String CONSUMER = "java/util/function/Consumer";
  private static final String ACCEPT = "accept(Ljava/lang/Object;)V";
  private static final String IF_PRESENT_OR_ELSE =
      "ifPresentOrElse(L" + CONSUMER + ";Ljava/lang/Runnable;)V";

  public static final List<StandIn> ALL =
      List.of(
          new StandIn("java/lang/Iterable", "forEach(L" + CONSUMER + ";)V", CONSUMER, ACCEPT),
          new StandIn(
              "java/util/Map",
              "forEach(Ljava/util/function/BiConsumer;)V",
              "java/util/function/BiConsumer",
              "accept(Ljava/lang/Object;Ljava/lang/Object;)V"),
          new StandIn("java/util/Optional", "ifPresent(L" + CONSUMER + ";)V", CONSUMER, ACCEPT),
          new StandIn("java/util/Optional", IF_PRESENT_OR_ELSE, CONSUMER, ACCEPT),
          new StandIn("java/util/Optional", IF_PRESENT_OR_ELSE, "java/lang/Runnable", "run()V"));

  private KnownStandIns() {}

  /** Returns whether a method of some class with this name and descriptor has a stand-in. */
  public static boolean has(String signature) {
    for (StandIn standIn : ALL) {
      if (standIn.signature().equals(signature)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether this is the method of a callback that a stand-in takes. */
  public static boolean isCallback(String owner, String signature) {
    for (StandIn standIn : ALL) {
      if (standIn.callback().equals(owner) && standIn.callbackSignature().equals(signature)) {
        return true;
      }
    }
    return false;
  }
}
