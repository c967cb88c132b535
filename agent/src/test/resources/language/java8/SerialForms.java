import static dev.coro.Coroutines.*;

import java.io.*;
import java.util.Arrays;

/** Weaving leaves default serialVersionUIDs and the serialized form of lambdas as they were. */
public class SerialForms implements Trace.Program {
  interface Step extends Serializable { long next(int value); }
  interface Walker extends Serializable { default void walk() { nextFrame(); } }

  static class Hero implements Walker {
    int level = 1;
    public long train(int days) { walk(); return level += days; }
    protected static long rest(int days) { waitFrames(days); return days; }
    Runnable later() { return () -> train(1); }
  }

  static byte[] write(Object value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) { out.writeObject(value); }
    return bytes.toByteArray();
  }

  public void run(Trace t) {
    t.log(ObjectStreamClass.lookup(Hero.class).getSerialVersionUID());
    t.log(ObjectStreamClass.lookup(Walker.class).getSerialVersionUID());
    Hero hero = new Hero();
    double factor = 2.5 + t.copy;
    Step nested = hero::train;
    Step[] steps = {Hero::rest, nested, n -> hero.train((int) (n * factor)), n -> nested.next(n) + 1};
    try {
      for (Step step : steps) {
        byte[] bytes = write(step);
        t.log(Arrays.hashCode(bytes));
        Step copy = (Step) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
        t.log(step.next(1) + " " + copy.next(2));
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new AssertionError(e);
    }
    t.log(hero.later() instanceof Serializable);
  }
}
