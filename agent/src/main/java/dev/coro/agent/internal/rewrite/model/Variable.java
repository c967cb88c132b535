package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.flow.TypeState;
import java.util.BitSet;

/**
 * A slot of a twin, with one of the types that it has at some wait.
 *
 * @param typedAt the waits, by their index in the method, at which the slot has this type
 * @param liveAt those of them at which its value matters
 * @param field its field in the frame. One that is live nowhere has none, and comes back as 0 or
 *     null.
 */
public record Variable(int slot, Object type, BitSet typedAt, BitSet liveAt, int field) {
  static final int NO_FIELD = -1;

  public String descriptor() {
    return TypeState.fieldType(type).getDescriptor();
  }
}
