package dev.coro.benchmarks.tweens;

import aurelienribon.tweenengine.Tween;
import aurelienribon.tweenengine.TweenManager;
import aurelienribon.tweenengine.equations.Linear;
import aurelienribon.tweenengine.equations.Quad;
import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;

/** The Universal Tween Engine's manager, with tweens that repeat. */
public final class UniversalEngine implements Engine {
  private final TweenManager manager = new TweenManager();
  private final Tally tally;

  public UniversalEngine(Tally tally, int size) {
    this.tally = tally;
    manager.ensureCapacity(size);
  }

  @Override
  public void start(Workload workload, int id) {
    Object target = Turn.ALL.get(workload.kindOf(id)).accessor(tally.newDial());
    manager.add(
        Tween.to(target, 0, Cast.tweenSeconds(id))
            .target(1)
            .ease(workload.shape() == Workload.TWEEN ? Quad.IN : Linear.INOUT)
            .repeat(Tween.INFINITY, 0)
            .start());
  }

  @Override
  public void tick() {
    manager.update(Cast.EXACT_FRAME);
  }
}
