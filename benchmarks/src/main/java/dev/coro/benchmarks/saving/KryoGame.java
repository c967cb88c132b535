package dev.coro.benchmarks.saving;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.util.ArrayList;
import java.util.List;

/**
 * State machines with the data of {@link CoroGame}'s scripts. Kryo has its classes registered,
 * keeps its buffer, and tracks references, since units are shared.
 */
public final class KryoGame implements Game {
  private static final Kryo KRYO = new Kryo();
  private static final Output OUTPUT = new Output(1 << 16, -1);

  static {
    KRYO.setReferences(true);
    List.of(Root.class, Patrol.class, Unit.class, Unit.Side.class, ArrayList.class)
        .forEach(KRYO::register);
  }

  private final Root root;

  private static final class Root {
    List<Unit> units = new ArrayList<>();
    List<Patrol> patrols = new ArrayList<>();
  }

  private static final class Patrol {
    @SuppressWarnings("NullAway.Init") // Kryo needs a constructor without parameters.
    Unit unit;

    int leg = -1;
    float speed;
    int steps;
    int step;

    void tick() {
      if (++step >= steps) {
        leg++;
        speed = leg % 2 == 0 ? 0.5f : -0.25f;
        steps = unit.stepsOf(leg);
        step = 0;
      }
      unit.x += speed;
    }
  }

  public KryoGame(Cargo cargo, int size) {
    root = new Root();
    root.units = Unit.army(size);
    int patrolling = cargo == Cargo.COROUTINES ? size : cargo == Cargo.CALLS ? 1 : 0;
    for (Unit unit : root.units.subList(0, patrolling)) {
      Patrol patrol = new Patrol();
      patrol.unit = unit;
      patrol.tick();
      root.patrols.add(patrol);
    }
  }

  private KryoGame(Root root) {
    this.root = root;
  }

  @Override
  public void tick() {
    root.patrols.forEach(Patrol::tick);
  }

  @Override
  public long checksum() {
    return root.units.get(root.units.size() - 1).checksum();
  }

  @Override
  public byte[] save() {
    OUTPUT.reset();
    KRYO.writeObject(OUTPUT, root);
    return OUTPUT.toBytes();
  }

  @Override
  public Game load(byte[] file) {
    return new KryoGame(KRYO.readObject(new Input(file), Root.class));
  }

  @Override
  public Game rewind() {
    return new KryoGame(KRYO.copy(root));
  }
}
