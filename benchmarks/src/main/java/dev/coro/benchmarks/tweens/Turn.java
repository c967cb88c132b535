package dev.coro.benchmarks.tweens;

import aurelienribon.tweenengine.TweenAccessor;
import com.badlogic.gdx.scenes.scene2d.actions.TemporalAction;
import dev.coro.benchmarks.work.Dial;
import java.util.List;

/** One kind of setter. */
interface Turn {
  List<Turn> ALL =
      List.of(
          new TurnKind0(),
          new TurnKind1(),
          new TurnKind2(),
          new TurnKind3(),
          new TurnKind4(),
          new TurnKind5(),
          new TurnKind6(),
          new TurnKind7());

  TemporalAction action(Dial dial);

  TweenAccessor<Object> accessor(Dial dial);
}
