/** Stands for an old library in the middle of a waiting chain. It needs nothing newer than Java 5. */
public class Relay {
  public interface Task { int call(int round); }

  public static int repeat(int times, Task task) {
    int sum = 0;
    for (int round = 0; round < times; round++) {
      try { sum += task.call(round); } catch (ArithmeticException e) { sum += 100; }
    }
    return sum;
  }
}
