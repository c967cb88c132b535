package dev.coro.demo.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;

/** Opens the game in a window. */
public final class Desktop {
  private Desktop() {}

  public static void main(String[] arguments) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setTitle("Fly-past");
    configuration.setWindowedMode(Painter.WIDTH, Painter.HEIGHT);
    configuration.setForegroundFPS(60);
    configuration.disableAudio(true);
    new Lwjgl3Application(new FlyPast(new GlPainter()), configuration);
  }
}
