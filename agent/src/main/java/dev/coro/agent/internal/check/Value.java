package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Lambda;

/** What an operand can be, as far as that decides which method a call on it runs. */
sealed interface Value {
  Value UNKNOWN = new Unknown();

  /** Any object of the operand's type. */
  record Unknown() implements Value {}

  /** An object of exactly this class of the program. */
  record Instance(String type) implements Value {}

  /** A lambda or method reference that may wait. */
  record Function(Lambda lambda) implements Value {}
}
