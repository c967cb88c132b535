package dev.coro.demo.arena;

import dev.coro.Scheduler;
import dev.coro.demo.arena.model.Stage;
import dev.coro.demo.arena.script.Controls;
import java.awt.AWTError;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Toolkit;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;

/**
 * The game's window, which scales the picture to fit. Swing reports input on its own thread, so
 * each event is handed to the scheduler with {@code execute}. Closing the window stops the game.
 */
final class GameWindow implements AutoCloseable {
  private static final String NO_DISPLAY =
      """
      The arena found no display for its window. Run it on a desktop, with a JDK that is not \
      headless, or let it play itself:
        arena --seed 1 --frames 900 --screenshot arena.png""";

  private final JFrame frame = new JFrame("coro arena");
  private final Canvas canvas = new Canvas();

  private GameWindow(Scheduler scheduler, Supplier<Controls> controls, SaveKeys saveKeys) {
    canvas.setPreferredSize(new Dimension(Stage.WIDTH, Stage.HEIGHT));
    canvas.setBackground(Color.BLACK);
    canvas.setCursor(Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR));
    canvas.setIgnoreRepaint(true);
    Input.connect(canvas, this::picture, scheduler, controls);
    canvas.addKeyListener(saveKeys);
    canvas.addFocusListener(saveKeys);
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            scheduler.execute(scheduler::stopAll);
          }
        });
    frame.add(canvas);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
    canvas.createBufferStrategy(2);
    canvas.requestFocus();
  }

  static boolean hasDisplay() {
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
      return true;
    } catch (HeadlessException | AWTError | LinkageError e) {
      return false;
    }
  }

  static GameWindow open(Scheduler scheduler, Supplier<Controls> controls, SaveKeys saveKeys)
      throws IOException {
    if (!hasDisplay()) {
      throw new IOException(NO_DISPLAY);
    }
    return CompletableFuture.supplyAsync(
            () -> new GameWindow(scheduler, controls, saveKeys), SwingUtilities::invokeLater)
        .join();
  }

  void show(BufferedImage image) {
    BufferStrategy buffers = canvas.getBufferStrategy();
    Rectangle picture = picture();
    Graphics2D g = (Graphics2D) buffers.getDrawGraphics();
    g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.drawImage(image, picture.x, picture.y, picture.width, picture.height, null);
    g.dispose();
    buffers.show();
    Toolkit.getDefaultToolkit().sync();
  }

  /** Where the stage lies on the canvas. */
  private Rectangle picture() {
    int width = Math.min(canvas.getWidth(), canvas.getHeight() * Stage.WIDTH / Stage.HEIGHT);
    int height = width * Stage.HEIGHT / Stage.WIDTH;
    return new Rectangle(
        (canvas.getWidth() - width) / 2, (canvas.getHeight() - height) / 2, width, height);
  }

  @Override
  public void close() {
    SwingUtilities.invokeLater(frame::dispose);
  }
}
