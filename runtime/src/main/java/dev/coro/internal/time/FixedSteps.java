package dev.coro.internal.time;

/** Turns the time that frames bring into a number of steps of one length. */
public final class FixedSteps {
  /** Its settings and its backlog. */
  public record Image(double length, int maxPerFrame, long backlog) {
    public Image {
      Nanos.require(length > 0 && maxPerFrame >= 0 && Nanos.isTime(backlog));
    }
  }

  private double length = 0.02;
  private int maxPerFrame = 16;

  /** The nanoseconds that no step has been run for yet. */
  private long backlog;

  private boolean running;

  FixedSteps() {}

  public double length() {
    return length;
  }

  public void setLength(double seconds) {
    length = seconds;
  }

  public void setMaxPerFrame(int steps) {
    maxPerFrame = steps;
  }

  Image image() {
    return new Image(length, maxPerFrame, backlog);
  }

  void restore(Image image) {
    length = image.length;
    maxPerFrame = image.maxPerFrame;
    backlog = image.backlog;
  }

  boolean areRunning() {
    return running;
  }

  void owe(long nanos) {
    backlog += nanos;
  }

  /**
   * Returns how many steps are due, and takes their time off the backlog. Until {@link #end}, each
   * clock's delta is the length of a step.
   */
  public int begin() {
    long step = Math.max(1, Nanos.of(length));
    long expected = step * Math.min(maxPerFrame, backlog / step + 1);
    long due = (backlog + Math.min(Nanos.tolerance(expected), step / 2)) / step;
    // A shortfall within the tolerance is forgiven, or it would add up to a frame with no step.
    backlog = due > maxPerFrame ? 0 : Math.max(0, backlog - due * step);
    running = true;
    return (int) Math.min(due, maxPerFrame);
  }

  public void end() {
    running = false;
  }
}
