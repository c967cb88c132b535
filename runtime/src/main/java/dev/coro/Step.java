package dev.coro;

import dev.coro.internal.queue.SlotSet;

/**
 * Who is queued for one step of a frame. Arrivals are kept apart until the step is next opened, so
 * that a pass never serves a wait that began during it.
 */
final class Step {
  final SlotSet due = new SlotSet();
  final SlotSet arrivals = new SlotSet();

  void open() {
    arrivals.moveTo(due);
  }

  void remove(int slot) {
    if (!due.remove(slot)) {
      arrivals.remove(slot);
    }
  }

  void rename(int from, int to) {
    due.rename(from, to);
    arrivals.rename(from, to);
  }
}
