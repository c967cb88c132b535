package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Edits methods at random, and counts where their waits go on. Many of the waits have the same
 * text.
 */
class RandomEditsIT extends Versions {
  private static final int METHODS = Integer.getInteger("coro.editedMethods", 60);
  private static final int STATEMENTS = 24;

  /** A statement, whose comment tells it from all others through any edit. */
  private record Statement(int id, String text) {}

  private record Tally(int right, int refused, int wrong) {
    double percent(int count) {
      return 100.0 * count / (right + refused + wrong);
    }

    @Override
    public String toString() {
      return "right %.1f%%, refused %.1f%%, wrong %.2f%% of %d"
          .formatted(percent(right), percent(refused), percent(wrong), right + refused + wrong);
    }
  }

  private final Random random = new Random(12);
  private final List<List<Statement>> methods = new ArrayList<>();
  private final Map<Integer, byte[]> savesById = new TreeMap<>();
  private int ids;

  @Test
  void waitsGoOnInTheRightPlaceOrAreRefused() throws Exception {
    for (int i = 0; i < METHODS; i++) {
      methods.add(Stream.generate(this::statement).limit(STATEMENTS).toList());
    }
    String source = members(methods);
    List<String> lines = sourceOf(source).lines().toList();
    Running running = version(source).play(0);
    while (!running.scheduler().isIdle()) {
      Frame frame = running.frames().get(0);
      Settings settings = running.version().settings().build();
      savesById.put(
          idOf(frame, lines), Graphs.write(settings, extensions(settings), Map.of("call", frame)));
      running.scheduler().tick(1);
    }

    assertEquals(new Tally(savesById.size(), 0, 0), tally(0));
    assertWithin(tally(1), 94, 0.3);
    assertWithin(tally(3), 87, 0.8);
    assertWithin(tally(8), 70, 2.5);
  }

  private static void assertWithin(Tally tally, double leastRight, double mostWrong) {
    assertTrue(
        tally.percent(tally.right()) >= leastRight && tally.percent(tally.wrong()) <= mostWrong,
        tally::toString);
  }

  /** A wait that has been deleted can only be refused, or be wrong. */
  private Tally tally(int edits) throws Exception {
    String source = members(methods.stream().map(method -> edited(method, edits)).toList());
    List<String> lines = sourceOf(source).lines().toList();
    Version patched = version(source);
    int right = 0;
    int refused = 0;
    for (Map.Entry<Integer, byte[]> save : savesById.entrySet()) {
      LoadedCall call = patched.load(save.getValue()).call();
      if (call.problem() != null) {
        refused++;
      } else if (idOf(call.frame(), lines) == save.getKey()) {
        right++;
      }
    }
    Tally tally = new Tally(right, refused, savesById.size() - right - refused);
    System.out.println(edits + " edits: " + tally);
    return tally;
  }

  private List<Statement> edited(List<Statement> method, int edits) {
    List<Statement> result = new ArrayList<>(method);
    for (int i = 0; i < edits; i++) {
      int at = random.nextInt(result.size());
      Statement old = result.get(at);
      switch (random.nextInt(4)) {
        case 0 -> result.add(at, statement());
        case 1 -> result.remove(at);
        case 2 ->
            result.set(
                at,
                new Statement(
                    old.id(), old.text().replaceFirst("\\d+", "0" + (1 + random.nextInt(7)))));
        default -> result.add(random.nextInt(result.size()), result.remove(at));
      }
    }
    return result;
  }

  private Statement statement() {
    String text =
        switch (random.nextInt(9)) {
          case 0 -> "nextFrame();";
          case 1, 2 -> "waitSeconds(" + (1 + random.nextInt(5)) + " / 10.0);";
          default -> "log(" + random.nextInt(1000) + ");";
        };
    return new Statement(ids++, text);
  }

  private static String members(List<List<Statement>> methods) {
    StringBuilder run = new StringBuilder("public void run() {");
    StringBuilder all = new StringBuilder();
    for (int i = 0; i < methods.size(); i++) {
      run.append("m").append(i).append("();");
      all.append("static void m").append(i).append("() {\n");
      methods
          .get(i)
          .forEach(line -> all.append(line.text()).append(" //").append(line.id()).append('\n'));
      all.append("}\n");
    }
    return run + "}\n" + all;
  }

  private static int idOf(Frame frame, List<String> lines) {
    String line = lines.get(frame.layout().place(frame.pc).getLineNumber() - 1);
    return Integer.parseInt(line.substring(line.indexOf("//") + 2));
  }
}
