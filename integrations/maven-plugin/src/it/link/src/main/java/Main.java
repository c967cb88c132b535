import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;

public class Main {
  public static void main(String[] args) {
    Engine engine = new Engine();
    engine.addEntity(new Entity());
    engine.addSystem(
        new IteratingSystem(Family.all().get()) {
          @Override
          protected void processEntity(Entity entity, float deltaTime) {
            dev.coro.Coroutines.waitFrames(3);
          }
        });
    dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
    var coroutine = scheduler.start(() -> engine.update(1));
    while (!scheduler.isIdle()) {
      scheduler.tick(1);
    }
    coroutine.result();
    if (scheduler.frame() != 3) {
      throw new AssertionError("it took " + scheduler.frame() + " frames");
    }
  }
}
