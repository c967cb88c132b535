package dev.coro.internal.save.format;

/** The heap that one load may still take. Everything is charged before it is allocated. */
public final class Budget {
  private final long maxHeap;
  private long left;

  public Budget(long maxHeap) {
    this.maxHeap = maxHeap;
    this.left = maxHeap;
  }

  /** Takes an estimated number of bytes, or refuses as TOO_LARGE. */
  public void charge(long bytes) {
    if (bytes < 0 || bytes > left) {
      throw Refusal.tooLarge(
          "the save needs more than maxHeap, which is "
              + maxHeap
              + " bytes. If you trust the file, raise maxHeap(...)");
    }
    left -= bytes;
  }
}
