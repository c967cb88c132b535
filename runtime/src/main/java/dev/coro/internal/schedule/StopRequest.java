package dev.coro.internal.schedule;

/** The work that stops a task whose future has been cancelled. */
public record StopRequest(Task task) implements Runnable {
  @Override
  public void run() {
    task.stopTask();
  }
}
