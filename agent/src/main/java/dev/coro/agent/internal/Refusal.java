package dev.coro.agent.internal;

import java.io.IOException;

/** A fault in what the user has given. Its message names the cause and the fix. */
public final class Refusal extends IOException {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
