package dev.coro.benchmarks.tweens;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** scene2d's actors in one group, each with an action that repeats. */
public final class ActionsEngine implements Engine {
  private final Group root = new Group();
  private final Tally tally;

  public ActionsEngine(Tally tally, int size) {
    this.tally = tally;
  }

  @Override
  public void start(Workload workload, int id) {
    TemporalAction action = Turn.ALL.get(workload.kindOf(id)).action(tally.newDial());
    action.setDuration(Cast.tweenSeconds(id));
    if (workload.shape() == Workload.TWEEN) {
      action.setInterpolation(Interpolation.pow2In);
    }
    Actor actor = new Actor();
    actor.addAction(Actions.forever(action));
    root.addActor(actor);
  }

  @Override
  public void tick() {
    root.act(Cast.EXACT_FRAME);
  }
}
