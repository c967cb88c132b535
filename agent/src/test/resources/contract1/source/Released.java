import static dev.coro.Coroutines.*;

import dev.coro.*;
import java.io.Serializable;
import java.util.List;
import java.util.function.Supplier;
import vault.Vault;

/** Makes the weaver write each thing that contract 1 has. */
public class Released {
  interface Actor { long act(); }

  static class Base implements Actor {
    public long act() { waitFixedUpdate(); return 1L << 40; }
  }

  static class Derived extends Base {
    @Override public long act() { return super.act() + (long) half(); }
    private float half() { waitEndOfFrame(); return 2.5f; }
  }

  static void log(Object text) { System.out.println(text); }

  static int down(int levels) {
    if (levels > 0) return 1 + down(levels - 1);
    waitSecondsRealtime(1);
    return 0;
  }

  static double fail() { waitSeconds(1); throw new ArithmeticException(); }

  static void calls(Actor actor) {
    log(actor.act());
    log(down(300));
    log(Vault.open(Vault.cut()));
    try {
      log(fail());
    } catch (ArithmeticException e) {
      log(e.getStackTrace()[1].getMethodName());
    }
  }

  static void functions(int levels, Mailbox<String> mail) {
    Supplier<Integer> boxed = (Supplier<Integer> & Serializable) () -> down(levels);
    log(boxed.get());
    List.of(1, 2).forEach(Coroutines::waitFrames);
    log(mail.receive());
    log(race(Coroutines::nextFrame, Released::fail));
    log(Generator.of(out -> out.emit(levels)).stream().toList());
  }

  static void refusals() {
    try { Refused.tooLarge(); } catch (CannotYieldException e) { log(e.getMessage().contains("too large")); }
    try { Refused.notRewritten(); } catch (CannotYieldException e) { log(e.getMessage().contains("could not be rewritten")); }
  }

  public static void main(String[] arguments) {
    Scheduler scheduler = new Scheduler();
    Mailbox<String> mail = new Mailbox<>();
    mail.send("mail");
    scheduler.start(() -> { calls(new Derived()); functions(3, mail); refusals(); });
    log(scheduler.dump().contains("Released$Base.act(Released.java:14)"));
    while (!scheduler.isIdle()) scheduler.tick(1);
    log(scheduler.frame());
  }
}
