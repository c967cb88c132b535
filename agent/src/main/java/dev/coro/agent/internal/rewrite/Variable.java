package dev.coro.agent.internal.rewrite;

import dev.coro.agent.internal.flow.TypeState;
import java.util.BitSet;

/** A slot of a twin, with one of the types that it has at some wait. */
final class Variable {
  static final int NO_FIELD = -1;

  final int slot;
  final Object type;

  /** The sites, by their index in the method, at which the slot has this type. */
  final BitSet typedAt = new BitSet();

  /** Those of them at which its value matters. */
  final BitSet liveAt = new BitSet();

  /** Its field in the frame. One that is live nowhere has none, and comes back as 0 or null. */
  int field = NO_FIELD;

  Variable(int slot, Object type) {
    this.slot = slot;
    this.type = type;
  }

  String descriptor() {
    return TypeState.fieldType(type).getDescriptor();
  }
}
