package dev.coro.demo.arena;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import java.awt.Canvas;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a canvas's key and mouse events into calls of the controls on the scheduler's thread. */
final class Input {
  private Input() {}

  static void connect(
      Canvas canvas,
      Supplier<Rectangle> picture,
      Scheduler scheduler,
      Supplier<Controls> controls) {
    canvas.addKeyListener(
        new KeyAdapter() {
          @Override
          public void keyPressed(KeyEvent event) {
            forward(event, Controls::press);
          }

          @Override
          public void keyReleased(KeyEvent event) {
            forward(event, Controls::release);
          }

          private void forward(KeyEvent event, BiConsumer<Controls, Key> action) {
            Key key = meaning(event);
            if (key != null) {
              scheduler.execute(() -> action.accept(controls.get(), key));
            }
          }
        });
    canvas.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            scheduler.execute(() -> controls.get().releaseAll());
          }
        });
    MouseAdapter mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            mouseDragged(event);
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            Rectangle area = picture.get();
            double scale = (double) Stage.WIDTH / Math.max(1, area.width);
            Controls.Aim aim =
                new Controls.Aim((event.getX() - area.x) * scale, (event.getY() - area.y) * scale);
            scheduler.execute(() -> controls.get().setAim(aim));
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            scheduler.execute(() -> controls.get().setAim(null));
          }
        };
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
  }

  private static @Nullable Key meaning(KeyEvent event) {
    return switch (event.getKeyCode()) {
      case KeyEvent.VK_UP, KeyEvent.VK_W -> Key.UP;
      case KeyEvent.VK_DOWN, KeyEvent.VK_S -> Key.DOWN;
      case KeyEvent.VK_LEFT, KeyEvent.VK_A -> Key.LEFT;
      case KeyEvent.VK_RIGHT, KeyEvent.VK_D -> Key.RIGHT;
      case KeyEvent.VK_SPACE -> Key.DASH;
      case KeyEvent.VK_SHIFT -> Key.SLOW_MOTION;
      case KeyEvent.VK_B -> Key.STARDUST;
      case KeyEvent.VK_ESCAPE, KeyEvent.VK_P -> Key.PAUSE;
      case KeyEvent.VK_ENTER -> Key.CONFIRM;
      default -> null;
    };
  }
}
