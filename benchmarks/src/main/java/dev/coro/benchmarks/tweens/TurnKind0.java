package dev.coro.benchmarks.tweens;

import aurelienribon.tweenengine.TweenAccessor;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.coro.benchmarks.work.Dial;
import dev.coro.benchmarks.work.Engine;

/**
 * Turns a dial, for either library. The build makes the other seven kinds from this file: see
 * {@link Engine}.
 */
final class TurnKind0 implements Turn {
  @Override
  public TemporalAction action(Dial dial) {
    return new TemporalAction() {
      @Override
      protected void update(float percent) {
        dial.value = percent;
      }
    };
  }

  @Override
  public TweenAccessor<Object> accessor(Dial dial) {
    return new TweenAccessor<>() {
      @Override
      public int getValues(Object target, int type, float[] values) {
        values[0] = dial.value;
        return 1;
      }

      @Override
      public void setValues(Object target, int type, float[] values) {
        dial.value = values[0];
      }
    };
  }
}
