package dev.coro.inspector.internal.probe;

import dev.coro.inspector.internal.value.Contents;
import dev.coro.inspector.internal.value.Member;
import dev.coro.inspector.internal.value.Unfolder;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.inspect.WaitDescriptions;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskState;
import dev.coro.internal.schedule.WaitKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One coroutine in full.
 *
 * @param tested what its condition captures, or its custom wait
 * @param calls innermost first
 * @param moreCalls how many are left out beyond those
 */
public record Details(
    long id,
    long parent,
    String name,
    String scope,
    String awaited,
    String remaining,
    boolean paused,
    int age,
    List<Unfolder.Item> tested,
    List<Call> calls,
    int moreCalls) {

  static final int MAX_CALLS = 64;
  private static final String TESTED = "0";
  private static final Set<WaitKind> TESTS = Set.of(WaitKind.CONDITION, WaitKind.CUSTOM_WAIT);

  public record Call(String key, Place place, List<Unfolder.Item> locals) {}

  /**
   * Reads a live task.
   *
   * @param unfolded see {@link Unfolder}
   */
  static Details of(Task task, boolean paused, Map<String, Integer> unfolded) {
    TaskState state = Objects.requireNonNull(TaskState.of(task));
    Unfolder unfolder = new Unfolder(unfolded);
    List<Unfolder.Item> tested = unfolder.list(TESTED, tested(task));
    List<Call> calls = new ArrayList<>();
    calls(task)
        .forEach(
            (key, frame) ->
                calls.add(
                    new Call(
                        key,
                        Place.of(frame.layout().place(frame.pc)),
                        unfolder.list(key, locals(frame)))));
    int all = 0;
    for (Frame at = Traces.ownCall(Traces.innermost(task)); at != null; at = Traces.ownCaller(at)) {
      all++;
    }
    return new Details(
        state.id(),
        state.parent(),
        state.name(),
        Scopes.name(state.scope()),
        WaitDescriptions.awaited(state),
        WaitDescriptions.remaining(state),
        paused,
        state.age(),
        tested,
        calls,
        all - calls.size());
  }

  /** Returns a line for each local and captured value: its name, and its value or its class. */
  static String localsAsText(Task task) {
    StringBuilder text = new StringBuilder();
    tested(task).forEach(member -> text.append(member.inBrief()).append('\n'));
    Frame frame = Traces.ownCall(Traces.innermost(task));
    for (int calls = 0; frame != null && calls < MAX_CALLS; calls++) {
      locals(frame).forEach(member -> text.append(member.inBrief()).append('\n'));
      frame = Traces.ownCaller(frame);
    }
    return text.toString();
  }

  /** Returns the value at the path of one of its items, or null if there is none now. */
  static @Nullable Member find(Task task, String path) {
    String key = path.substring(0, path.indexOf('-'));
    Frame frame = calls(task).get(key);
    List<Member> locals =
        frame != null ? locals(frame) : key.equals(TESTED) ? tested(task) : List.of();
    return Unfolder.find(key, locals, path);
  }

  /** A call's key stays as other calls come and go, so that what is unfolded in it stays so. */
  private static Map<String, Frame> calls(Task task) {
    Map<String, Frame> calls = new LinkedHashMap<>();
    Map<String, Integer> seen = new HashMap<>();
    Frame frame = Traces.ownCall(Traces.innermost(task));
    for (; frame != null && calls.size() < MAX_CALLS; frame = Traces.ownCaller(frame)) {
      String method = frame.layout().host().getName() + frame.layout().method();
      String hash = Integer.toHexString(method.hashCode());
      calls.put(hash + "x" + seen.merge(hash, 1, Integer::sum), frame);
    }
    return calls;
  }

  private static List<Member> locals(Frame frame) {
    List<Member> locals = new ArrayList<>();
    frame.locals().forEach((name, value) -> locals.add(new Member(name, value)));
    return locals;
  }

  private static List<Member> tested(Task task) {
    TaskState state = Objects.requireNonNull(TaskState.of(task));
    Object subject =
        TESTS.contains(state.kind()) && Traces.innermost(task) instanceof Stored call
            ? call.values()[0]
            : null;
    if (subject == null) {
      return List.of();
    }
    List<StackTraceElement> waits = new ArrayList<>(List.of(Traces.places(task, MAX_CALLS)));
    Task parent = state.scope().runner.queues.find(state.parent());
    if (waits.isEmpty() && parent != null) { // runUntil tests its condition in a child
      waits.addAll(List.of(Traces.places(parent, MAX_CALLS)));
    }
    return Contents.ofCondition(subject, waits);
  }
}
