package dev.coro.internal.save.format;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a save, a load or a snapshot cannot be done. No other exception leaves them. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The reasons of the public exception, under the same names. */
  public enum Reason {
    UNSAVABLE,
    BUSY,
    CORRUPT,
    FORBIDDEN,
    TOO_LARGE,
    INCOMPATIBLE
  }

  private final Reason reason;
  private String path = "";

  /** The problem says what is wrong and how to mend it. The path is added by whoever knows it. */
  public Refusal(Reason reason, String problem, @Nullable Throwable cause) {
    super(problem, cause);
    this.reason = reason;
  }

  public static Refusal unsavable(String problem) {
    return new Refusal(Reason.UNSAVABLE, problem, null);
  }

  public static Refusal busy(String problem) {
    return new Refusal(Reason.BUSY, problem, null);
  }

  public static Refusal corrupt(String problem) {
    return new Refusal(
        Reason.CORRUPT, "the save is damaged: " + problem + ". Load another copy", null);
  }

  public static Refusal forbidden(String problem) {
    return new Refusal(Reason.FORBIDDEN, problem, null);
  }

  public static Refusal tooLarge(String problem) {
    return new Refusal(Reason.TOO_LARGE, problem, null);
  }

  public static Refusal incompatible(String problem) {
    return new Refusal(Reason.INCOMPATIBLE, problem, null);
  }

  /** The failure itself if it is a refusal, or else one that has it as its cause. */
  public static Refusal of(Throwable failure, Reason reason) {
    Throwable cause = failure;
    if (failure instanceof InvocationTargetException && failure.getCause() != null) {
      cause = failure.getCause();
    }
    if (cause instanceof Refusal refusal) {
      return refusal;
    }
    return new Refusal(reason, "failed with " + cause, cause);
  }

  public Reason reason() {
    return reason;
  }

  /** Says where the problem is. Of a long path, the message keeps both ends. */
  public Refusal at(List<String> steps) {
    List<String> shown = new ArrayList<>(steps);
    if (shown.size() > 24) {
      shown.subList(12, steps.size() - 12).clear();
      shown.add(12, "(" + (steps.size() - 24) + " more)");
    }
    path = shown.isEmpty() ? "" : String.join(" > ", shown) + ": ";
    return this;
  }

  @Override
  public String getMessage() {
    return path + super.getMessage();
  }
}
