package dev.coro;

/**
 * Bends the fraction of a tween. The constants are Penner's curves, each exactly 0 at 0 and 1 at 1.
 * Those of other libraries fit as method references: {@code Interpolation.bounce::apply}.
 */
@FunctionalInterface
public interface Ease {
  /** Leaves the fraction as it is. */
  Ease LINEAR = new Curve(Curve.Side.IN, Curve.Shape.LINEAR);

  /** Starts with a quarter of a sine wave. */
  Ease IN_SINE = new Curve(Curve.Side.IN, Curve.Shape.SINE);

  /** Ends with a quarter of a sine wave. */
  Ease OUT_SINE = new Curve(Curve.Side.OUT, Curve.Shape.SINE);

  /** Starts and ends with a quarter of a sine wave. */
  Ease IN_OUT_SINE = new Curve(Curve.Side.IN_OUT, Curve.Shape.SINE);

  /** Starts with the square. */
  Ease IN_QUAD = new Curve(Curve.Side.IN, Curve.Shape.QUAD);

  /** Ends with the square. */
  Ease OUT_QUAD = new Curve(Curve.Side.OUT, Curve.Shape.QUAD);

  /** Starts and ends with the square. */
  Ease IN_OUT_QUAD = new Curve(Curve.Side.IN_OUT, Curve.Shape.QUAD);

  /** Starts with the cube. */
  Ease IN_CUBIC = new Curve(Curve.Side.IN, Curve.Shape.CUBIC);

  /** Ends with the cube. */
  Ease OUT_CUBIC = new Curve(Curve.Side.OUT, Curve.Shape.CUBIC);

  /** Starts and ends with the cube. */
  Ease IN_OUT_CUBIC = new Curve(Curve.Side.IN_OUT, Curve.Shape.CUBIC);

  /** Starts with the fourth power. */
  Ease IN_QUART = new Curve(Curve.Side.IN, Curve.Shape.QUART);

  /** Ends with the fourth power. */
  Ease OUT_QUART = new Curve(Curve.Side.OUT, Curve.Shape.QUART);

  /** Starts and ends with the fourth power. */
  Ease IN_OUT_QUART = new Curve(Curve.Side.IN_OUT, Curve.Shape.QUART);

  /** Starts with the fifth power. */
  Ease IN_QUINT = new Curve(Curve.Side.IN, Curve.Shape.QUINT);

  /** Ends with the fifth power. */
  Ease OUT_QUINT = new Curve(Curve.Side.OUT, Curve.Shape.QUINT);

  /** Starts and ends with the fifth power. */
  Ease IN_OUT_QUINT = new Curve(Curve.Side.IN_OUT, Curve.Shape.QUINT);

  /** Starts with a power of two. */
  Ease IN_EXPO = new Curve(Curve.Side.IN, Curve.Shape.EXPO);

  /** Ends with a power of two. */
  Ease OUT_EXPO = new Curve(Curve.Side.OUT, Curve.Shape.EXPO);

  /** Starts and ends with a power of two. */
  Ease IN_OUT_EXPO = new Curve(Curve.Side.IN_OUT, Curve.Shape.EXPO);

  /** Starts with a quarter of a circle. */
  Ease IN_CIRC = new Curve(Curve.Side.IN, Curve.Shape.CIRC);

  /** Ends with a quarter of a circle. */
  Ease OUT_CIRC = new Curve(Curve.Side.OUT, Curve.Shape.CIRC);

  /** Starts and ends with a quarter of a circle. */
  Ease IN_OUT_CIRC = new Curve(Curve.Side.IN_OUT, Curve.Shape.CIRC);

  /** Starts with an overshoot. */
  Ease IN_BACK = new Curve(Curve.Side.IN, Curve.Shape.BACK);

  /** Ends with an overshoot. */
  Ease OUT_BACK = new Curve(Curve.Side.OUT, Curve.Shape.BACK);

  /** Starts and ends with an overshoot. */
  Ease IN_OUT_BACK = new Curve(Curve.Side.IN_OUT, Curve.Shape.BACK);

  /** Starts with a spring. */
  Ease IN_ELASTIC = new Curve(Curve.Side.IN, Curve.Shape.ELASTIC);

  /** Ends with a spring. */
  Ease OUT_ELASTIC = new Curve(Curve.Side.OUT, Curve.Shape.ELASTIC);

  /** Starts and ends with a spring. */
  Ease IN_OUT_ELASTIC = new Curve(Curve.Side.IN_OUT, Curve.Shape.ELASTIC);

  /** Starts with a ball that bounces. */
  Ease IN_BOUNCE = new Curve(Curve.Side.IN, Curve.Shape.BOUNCE);

  /** Ends with a ball that bounces. */
  Ease OUT_BOUNCE = new Curve(Curve.Side.OUT, Curve.Shape.BOUNCE);

  /** Starts and ends with a ball that bounces. */
  Ease IN_OUT_BOUNCE = new Curve(Curve.Side.IN_OUT, Curve.Shape.BOUNCE);

  /** Takes a fraction from 0 to 1. The result may overshoot either end. It cannot wait. */
  float apply(float fraction);
}
