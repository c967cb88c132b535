package dev.coro.demo.arena.model;

import java.util.List;

/** All that a frame shows. */
public final class Stage {
  public static final int WIDTH = 960;
  public static final int HEIGHT = 600;
  public static final double CENTER_X = WIDTH / 2.0;
  public static final double CENTER_Y = HEIGHT / 2.0;

  public final Layer<Spark> sparks = new Layer<>();
  public final Layer<Ripple> ripples = new Layer<>();
  public final Layer<Beam> beams = new Layer<>();
  public final Layer<Body> bodies = new Layer<>();
  public final Layer<Label> labels = new Layer<>();

  /** Drawn in front of the curtain. */
  public final Layer<Label> menu = new Layer<>();

  public final Hud hud = new Hud();

  /** How far the world is darkened behind the menu, from 0 to 1. */
  public double curtain;

  public int floorColor = Palette.FLOOR;
  public double shakeX;
  public double shakeY;

  /** Lets go of closed props, which drawing does too. */
  public void sweep() {
    List.of(sparks, ripples, beams, bodies, labels, menu).forEach(Layer::sweep);
  }
}
