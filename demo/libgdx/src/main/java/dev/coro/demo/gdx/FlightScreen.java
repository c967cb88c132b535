package dev.coro.demo.gdx;

import static dev.coro.Coroutines.all;
import static dev.coro.Coroutines.during;
import static dev.coro.Coroutines.tween;
import static dev.coro.Coroutines.waitSeconds;
import static dev.coro.Coroutines.waitUntil;

import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import dev.coro.Routine;
import dev.coro.Scope;
import java.util.ArrayList;
import java.util.List;

/** One flight of ships. Its coroutines live in a scope that is closed when the screen is hidden. */
final class FlightScreen extends ScreenAdapter {
  static final int SHIPS = 8;
  private static final float MIDDLE = Painter.WIDTH / 2f;
  private static final float LANE = 70;
  private static final float RADIUS = 150;
  private static final float MARGIN = 50;

  private final Scope parent;
  private final Painter painter;
  private final Runnable whenOver;
  private final List<Sprite> ships = new ArrayList<>();
  private Scope scope;

  FlightScreen(Scope parent, Painter painter, Runnable whenOver) {
    this.parent = parent;
    this.painter = painter;
    this.whenOver = whenOver;
  }

  @Override
  public void show() {
    scope = parent.newScope().named("flight");
    scope.start(this::play);
  }

  @Override
  public void render(float delta) {
    painter.paint(ships);
  }

  @Override
  public void hide() {
    scope.close();
  }

  private void play() {
    AssetManager assets = new AssetManager();
    try {
      Pixmap image = load(assets, "ship.png", Pixmap.class);
      painter.useImage(image);
      List<Routine> flights = new ArrayList<>();
      for (int i = 0; i < SHIPS; i++) {
        int place = i;
        flights.add(() -> fly(place, image));
      }
      all(flights);
    } finally {
      assets.dispose(); // also if the screen is hidden half-way
    }
    whenOver.run();
  }

  /** Reads like a blocking load, but frames are drawn while another thread decodes the file. */
  private static <T> T load(AssetManager assets, String file, Class<T> type) {
    assets.load(file, type);
    waitUntil(assets::update);
    return assets.get(file, type);
  }

  private void fly(int place, Pixmap image) {
    waitSeconds(place * 0.25);
    Sprite ship = new Sprite();
    ship.setSize(image.getWidth(), image.getHeight());
    ship.setOriginCenter();
    ship.setColor(new Color(Color.WHITE).fromHsv(place * 360f / SHIPS, 0.6f, 1));
    ships.add(ship);
    try {
      slide(ship, -MARGIN, MIDDLE, Interpolation.linear);
      during(2, t -> circle(ship, 360 * t));
      slide(ship, MIDDLE, Painter.WIDTH + MARGIN, Interpolation.pow2In);
    } finally {
      ships.remove(ship);
    }
  }

  private static void slide(Sprite ship, float from, float to, Interpolation ease) {
    tween(from, to, 1, ease::apply, x -> ship.setCenter(x, LANE));
  }

  private static void circle(Sprite ship, float degrees) {
    ship.setCenter(
        MIDDLE + RADIUS * MathUtils.sinDeg(degrees),
        LANE + RADIUS * (1 - MathUtils.cosDeg(degrees)));
    ship.setRotation(degrees);
  }
}
