package dev.coro.demo.arena.view;

import dev.coro.demo.arena.model.Stage;
import java.awt.image.BufferedImage;

/** Draws a stage into an image. The same stage always gives the same pixels. */
public final class Renderer {
  private final BufferedImage image =
      new BufferedImage(Stage.WIDTH, Stage.HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Painter painter =
      new Painter(new ImageSurface(image), "F5 SAVE   F9 LOAD   R REWIND");

  /** Returns an image that the next call draws over. */
  public BufferedImage draw(Stage stage) {
    painter.draw(stage);
    return image;
  }
}
