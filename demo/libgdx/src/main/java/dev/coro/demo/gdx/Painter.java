package dev.coro.demo.gdx;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Disposable;
import java.util.List;

/** All that needs OpenGL, which the headless back end lacks. */
interface Painter extends Disposable {
  int WIDTH = 800;
  int HEIGHT = 450;

  /** Copies the image that sprites are painted with from now on. */
  void useImage(Pixmap image);

  /** Paints a frame. */
  void paint(List<Sprite> sprites);
}
