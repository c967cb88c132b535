package dev.coro.internal.queue;

/**
 * Who is queued for one step of a frame. Arrivals are kept apart until the step is next opened, so
 * that a pass never serves a wait that began during it.
 */
public final class PassQueue {
  public final SlotSet due = new SlotSet();
  public final SlotSet arrivals = new SlotSet();

  public void open() {
    arrivals.moveTo(due);
  }

  public void remove(int slot) {
    if (!due.remove(slot)) {
      arrivals.remove(slot);
    }
  }

  public void rename(int from, int to) {
    due.rename(from, to);
    arrivals.rename(from, to);
  }
}
