import dev.coro.Coroutines;

/** Runs the same three copies as plain Java, one after the other. */
public class OneByOne {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      for (int copy = 0; copy < 3; copy++) {
        try {
          Trace.Program program = (Trace.Program) Class.forName(name).getConstructor().newInstance();
          Coroutines.reset(copy == 2 ? Trace.stopFrame(name) : -1);
          Trace trace = new Trace(name, copy);
          trace.run(program);
          System.out.println(trace);
        } catch (LinkageError e) {
          System.out.println(Trace.show(e));
        }
      }
    }
  }
}
