package dev.coro.demo.web;

import dev.coro.demo.arena.model.Key;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Turns the page's key and mouse events into calls of the controls. They come between frames. */
final class PageInput {
  private PageInput() {}

  static void connect(HTMLCanvasElement canvas, Controls controls) {
    Window window = Window.current();
    window.addEventListener("keydown", (KeyboardEvent event) -> forward(event, controls::press));
    window.addEventListener("keyup", (KeyboardEvent event) -> forward(event, controls::release));
    window.addEventListener("blur", event -> controls.releaseAll());
    for (String type : new String[] {"mousedown", "mousemove", "mouseup"}) {
      window.addEventListener(type, (MouseEvent event) -> controls.setAim(aim(canvas, event)));
    }
  }

  private static void forward(KeyboardEvent event, Consumer<Key> action) {
    Key key = meaning(event.getCode());
    if (key != null) {
      action.accept(key);
      if (!event.isCtrlKey() && !event.isMetaKey()) {
        event.preventDefault();
      }
    }
  }

  private static Controls.@Nullable Aim aim(HTMLCanvasElement canvas, MouseEvent event) {
    if (event.getButtons() == 0) {
      return null;
    }
    TextRectangle area = canvas.getBoundingClientRect();
    double scale = (double) Stage.WIDTH / Math.max(1, area.getWidth());
    return new Controls.Aim(
        (event.getClientX() - area.getLeft()) * scale,
        (event.getClientY() - area.getTop()) * scale);
  }

  private static @Nullable Key meaning(String code) {
    return switch (code) {
      case "ArrowUp", "KeyW" -> Key.UP;
      case "ArrowDown", "KeyS" -> Key.DOWN;
      case "ArrowLeft", "KeyA" -> Key.LEFT;
      case "ArrowRight", "KeyD" -> Key.RIGHT;
      case "Space" -> Key.DASH;
      case "ShiftLeft", "ShiftRight" -> Key.SLOW_MOTION;
      case "KeyB" -> Key.STARDUST;
      case "Escape", "KeyP" -> Key.PAUSE;
      case "Enter", "NumpadEnter" -> Key.CONFIRM;
      default -> null;
    };
  }
}
