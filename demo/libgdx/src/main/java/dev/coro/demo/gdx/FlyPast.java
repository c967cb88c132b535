package dev.coro.demo.gdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import dev.coro.Scheduler;

/** The game. It owns the one scheduler, and ticks it on libGDX's rendering thread. */
class FlyPast extends Game {
  final Scheduler scheduler = new Scheduler();
  private final Painter painter;

  FlyPast(Painter painter) {
    this.painter = painter;
  }

  @Override
  public void create() {
    scheduler.setMaxDeltaTime(0.1); // dragging the window must not make the ships jump
    nextFlight();
  }

  private void nextFlight() {
    setScreen(new FlightScreen(scheduler, painter, this::nextFlight));
  }

  @Override
  public void render() {
    step(Gdx.graphics.getDeltaTime());
  }

  final void step(float deltaTime) {
    scheduler.update(deltaTime);
    screen.render(deltaTime);
    scheduler.endFrame();
  }

  @Override
  public void dispose() {
    super.dispose();
    scheduler.close();
    painter.dispose();
  }
}
