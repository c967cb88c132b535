import static dev.coro.Coroutines.*;

import dev.coro.*;
import java.io.*;
import java.lang.reflect.Proxy;
import java.util.*;

/** Prints the same when it is linked as under the agent. */
public class Main {
  interface Act { void run(); }

  public static class Guard extends Behaviour implements Act {
    @Override public void run() { nextFrame(); log("guard"); }

    private void hop(int frames) { waitFrames(frames); log("int"); }

    static void hop(String where) { nextFrame(); log(where); }

    long glide(long distance) { nextFrame(); log("long " + distance); return distance; }
  }

  static class Plain implements Act {
    @Override public void run() { if (canYield()) nextFrame(); }
  }

  static class Heir extends Main {
    private void trip() { log("the heir's"); }
  }

  interface Saved extends Routine, Serializable {}

  static void log(Object text) { System.out.println(frame() + " " + text); }

  private void trip() {
    try { throw new IllegalStateException(); } finally { log("tripped"); }
  }

  private void descend(int depth) {
    if (depth > 0) descend(depth - 1);
    nextFrame();
    Act act = () -> { nextFrame(); trip(); };
    act.run();
  }

  static void show(Throwable failure) {
    List<String> places = new ArrayList<>();
    for (StackTraceElement place : failure.getStackTrace()) {
      if (place.getClassName().equals("Main")) places.add(place.getMethodName() + ":" + place.getLineNumber());
    }
    System.out.println(failure.getClass().getSimpleName() + " " + places);
  }

  void play(Scheduler scheduler) throws Exception {
    Act mod = (Act) Class.forName("Mod").getConstructor().newInstance();
    Plain target = new Plain();
    Act proxy = (Act) Proxy.newProxyInstance(Main.class.getClassLoader(), Plain.class.getInterfaces(),
        (self, method, arguments) -> { log("proxy of " + method.getName()); return null; });
    scheduler.add((Behaviour) mod);
    scheduler.start(() -> { for (Act act : List.of(new Guard(), mod, target, proxy)) act.run(); });
    scheduler.start(() -> { log(vault.Clerk.fetch()); log(Arrays.toString(vault.Clerk.fetchAll())); });

    scheduler.start(() -> descend(2));
    scheduler.start(() -> trip());
    scheduler.start(this::trip);

    Guard guard = scheduler.add(new Guard());
    guard.startCoroutine("hop", 2);
    guard.startCoroutine("hop", "over the wall");
    guard.startCoroutine("GLIDE".toLowerCase(Locale.ROOT), 'a');
    try { guard.startCoroutine("hop", 1.5); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }

    int frames = target.toString().isEmpty() ? 0 : 3;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new ObjectOutputStream(bytes).writeObject((Saved) () -> { waitFrames(frames); log("deserialized"); });
    scheduler.start((Saved) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
  }

  interface Cue { void give(); default void giveLater() { nextFrame(); give(); } }

  static class Cues {
    static boolean apart() { Cue one = Thread::yield, other = Thread::yield; return one != other; }
  }

  static Set<Cue> cues() {
    if (canYield()) nextFrame();
    return new HashSet<>(List.of(Thread::yield, Thread::yield));
  }

  public static void main(String[] arguments) throws Exception {
    Scheduler scheduler = new Scheduler();
    scheduler.setErrorHandler((coroutine, failure) -> show(failure));
    new Heir().play(scheduler);
    scheduler.start(() -> { Set<Cue> cues = cues(); nextFrame(); log(cues.size() + " cues"); });
    System.out.println(Cues.apart());
    while (!scheduler.isIdle()) scheduler.tick(0.1);
  }
}
