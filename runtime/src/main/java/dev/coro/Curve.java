package dev.coro;

/**
 * One of Penner's curves. It gives the same values on any JVM, so that a run can be replayed.
 * {@link StrictMath}'s {@code pow} and {@code cos} would too, but they allocate.
 */
final class Curve implements Ease {
  enum Side {
    IN,
    OUT,
    IN_OUT
  }

  enum Shape {
    LINEAR,
    SINE,
    QUAD,
    CUBIC,
    QUART,
    QUINT,
    EXPO,
    CIRC,
    BACK,
    ELASTIC,
    BOUNCE
  }

  /** Gives an overshoot of a tenth. A curve with two ends needs more for the same. */
  private static final double OVERSHOOT = 1.70158;

  private static final double OVERSHOOT_OF_HALF = OVERSHOOT * 1.525;

  private static final double LN_2 = StrictMath.log(2);

  private final Side side;
  private final Shape shape;

  Curve(Side side, Shape shape) {
    this.side = side;
    this.shape = shape;
  }

  @Override
  public float apply(float t) {
    if (t <= 0 || t >= 1) {
      return t <= 0 ? 0 : 1;
    }
    return (float)
        switch (side) {
          case IN -> in(t);
          case OUT -> 1 - in(1.0 - t);
          case IN_OUT -> t < 0.5 ? in(2.0 * t) / 2 : 1 - in(2 - 2.0 * t) / 2;
        };
  }

  private double in(double t) {
    return switch (shape) {
      case LINEAR -> t;
      case SINE -> 1 - cosine(t / 4);
      case QUAD -> t * t;
      case CUBIC -> t * t * t;
      case QUART -> t * t * t * t;
      case QUINT -> t * t * t * t * t;
      case EXPO -> growth(t);
      case CIRC -> 1 - Math.sqrt(1 - t * t);
      case BACK -> back(t, side == Side.IN_OUT ? OVERSHOOT_OF_HALF : OVERSHOOT);
      case ELASTIC -> spring(t, side == Side.IN_OUT ? 0.45 : 0.3);
      case BOUNCE -> bounce(t);
    };
  }

  private static double growth(double t) {
    return StrictMath.exp(10 * LN_2 * (t - 1));
  }

  private static double back(double t, double overshoot) {
    return t * t * ((overshoot + 1) * t - overshoot);
  }

  private static double spring(double t, double period) {
    return growth(t) * cosine((t - 1) / period);
  }

  /** Sums Taylor's series, to an error below what a float can show. */
  private static double cosine(double turns) {
    double angle = 2 * Math.PI * (turns - Math.rint(turns));
    double sum = 1;
    for (int n = 20; n > 0; n -= 2) {
      sum = 1 - angle * angle / (n * (n - 1)) * sum;
    }
    return sum;
  }

  /** Three arcs and a half, each four times as high as the one before. In 22nds of the time. */
  private static double bounce(double t) {
    double at = 22 * t;
    if (at < 2) {
      return arc(at - 1, 1);
    } else if (at < 6) {
      return arc(at - 4, 2);
    }
    return at < 14 ? arc(at - 10, 4) : arc(at - 22, 8);
  }

  private static double arc(double fromTop, double halfWidth) {
    return (halfWidth * halfWidth - fromTop * fromTop) / 64;
  }

  /** Returns the name of its constant in {@link Ease}. */
  @Override
  public String toString() {
    return shape == Shape.LINEAR ? shape.name() : side + "_" + shape;
  }
}
