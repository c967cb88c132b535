import static dev.coro.Coroutines.*;

import java.util.List;

/** Records, sealed types, switch expressions, patterns, var and private interface methods. */
public class ModernSyntax implements Trace.Program {
  sealed interface Shape permits Circle, Square {
    private double scaled(double by) { nextFrame(); return area() * by; }
    private static int one() { nextFrame(); return 1; }
    default double twice() { return scaled(2) + one(); }
    double area();
  }

  record Circle(double radius) implements Shape {
    public double radius() { nextFrame(); return radius; }
    public double area() { return 3 * radius() * radius(); }
  }

  record Square(long side) implements Shape {
    public double area() { nextFrame(); return side * side; }
  }

  public void run(Trace t) {
    for (var shape : List.of(new Circle(t.step() % 5), new Square(t.step() % 5))) {
      if (t.pass(shape) instanceof Circle circle && circle.radius() != 9) t.log(circle.area());
      if (!(shape instanceof Square square)) continue;
      t.log(square.twice() + """
          text""" + square);
    }
    var anonymous = new Object() { long total; void add() { total += t.step(); } };
    anonymous.add();
    t.log(anonymous.total);
    for (int i = 0; i < 2; i++) {
      t.log(2.5 + t.step() + switch (i) {
        case 0 -> t.step();
        default -> { long sum = 0; for (int k = 0; k < 2; k++) sum += t.step(); yield sum; }
      });
    }
  }
}
