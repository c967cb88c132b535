package game;

import static dev.coro.Coroutines.waitFrames;

import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
import com.badlogic.gdx.ai.fsm.State;
import com.badlogic.gdx.ai.msg.Telegram;
import dev.coro.Coroutine;
import dev.coro.Scheduler;

/** Waits under gdx-ai's changeState, and then in what each platform passes in. */
public class Guard implements State<Guard> {
  public interface Greeting {
    void show();
  }

  public static String play(Greeting greeting) {
    Scheduler scheduler = new Scheduler();
    Coroutine<Void> round = scheduler.start(() -> new Guard().patrol(greeting));
    while (!round.isDone()) {
      scheduler.tick(1);
    }
    round.result();
    return "took " + scheduler.frame() + " frames";
  }

  private void patrol(Greeting greeting) {
    new DefaultStateMachine<Guard, State<Guard>>(this).changeState(this);
    greeting.show();
  }

  @Override
  public void enter(Guard guard) {
    waitFrames(3);
  }

  @Override
  public void update(Guard guard) {}

  @Override
  public void exit(Guard guard) {}

  @Override
  public boolean onMessage(Guard guard, Telegram telegram) {
    return false;
  }
}
