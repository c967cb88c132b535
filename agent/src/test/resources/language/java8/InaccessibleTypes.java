import static dev.coro.Coroutines.*;

import java.util.function.Supplier;
import near.Secrets;

/** Values of types that this class may not name are pending at waits. */
public class InaccessibleTypes implements Trace.Program {
  public void run(Trace t) {
    Secrets secrets = new Secrets();
    t.log(Secrets.take(Secrets.make(), t.step()));
    t.log(Secrets.take(Secrets.makeMany(), t.step()));
    t.log(Secrets.take(Secrets.makeMany()[1][0], t.step()));
    t.log(Secrets.take(Secrets.shielded(), t.step()));
    t.log(Secrets.takeHidden(Secrets.hidden(), t.step()));
    t.log(secrets.keep(secrets.own(), t.step()));
    t.log(secrets.keep(secrets.field, t.step()));
    t.log(secrets.keep(t.coin() ? new Secrets.Left() : new Secrets.Right(), t.step()));
    Object widened = Secrets.make();
    Comparable<?> asInterface = Secrets.make();
    nextFrame();
    t.log(widened + " " + asInterface);
    t.log(Secrets.inheritedStatic() + secrets.inheritedFinal() + secrets.inherited() + secrets.inheritedDefault());
    Supplier<Object> supplier = () -> Secrets.make();
    t.log(supplier.get());
    t.log(new StringBuilder("abc").append(t.step()).length());
  }
}
