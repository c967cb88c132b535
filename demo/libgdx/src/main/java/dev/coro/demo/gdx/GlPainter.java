package dev.coro.demo.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import java.util.List;

/** Paints in the window. It needs no OpenGL context until it is given an image. */
final class GlPainter implements Painter {
  private SpriteBatch batch;
  private Texture texture;
  private Viewport viewport;

  @Override
  public void useImage(Pixmap image) {
    dispose();
    batch = new SpriteBatch();
    viewport = new FitViewport(WIDTH, HEIGHT);
    texture = new Texture(image);
    texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
  }

  @Override
  public void paint(List<Sprite> sprites) {
    ScreenUtils.clear(0.05f, 0.06f, 0.12f, 1);
    if (batch == null) {
      return;
    }
    viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight(), true);
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    for (Sprite sprite : sprites) {
      sprite.setRegion(texture);
      sprite.draw(batch);
    }
    batch.end();
  }

  @Override
  public void dispose() {
    if (batch != null) {
      batch.dispose();
      texture.dispose();
      batch = null;
    }
  }
}
