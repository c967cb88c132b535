package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Waiting calls whose methods have changed. */
class PatchedCallsIT extends Versions {
  private static void assertStranded(Restored restored, String... words) {
    assertContains(String.join("\n", restored.problems()), words);
    assertThrows(Refusal.class, () -> restored.calls().forEach(LoadedCall::frame));
  }

  @Test
  void codeAboveDoesNotRunAndCodeBelowDoes() throws Exception {
    Restored restored =
        patch(
            "log(1); waitFrames(5); log(2);",
            "log(0); nextFrame(); log(1); waitFrames(5); log(3); log(2);");
    assertEquals("3 2", restored.finish());
    assertEquals(
        List.of("game.Game#run has changed, and a waiting call goes on at its call of waitFrames"),
        restored.changes());
  }

  @Test
  void editedWaitNeedsBothNeighboursAndItsCallee() throws Exception {
    String before = "log(1); waitFrames(5); log(2);";
    assertEquals(
        "2 3 4",
        patch(before, "log(1); waitFrames(2); log(2); log(3); waitFrames(5); log(3 + 1); id(0);")
            .finish());
    assertStranded(patch(before, "log(1); waitFrames(2); log(3);"), "game.Game#run", "waitFrames");
    assertStranded(patch(before, "log(1); waitSeconds(5); log(2);"), "waitFrames");
  }

  @Test
  void waitWithTwoBestPartnersIsStrandedUnlessItHasALabel() throws Exception {
    assertStranded(
        patch("log(1); nextFrame(); log(2);", "log(1); nextFrame(); nextFrame(); log(2);"),
        "label");
    assertEquals(
        "c",
        patch(
                "label(\"x\"); waitFrames(2); log(\"a\"); log(\"b\");",
                "waitFrames(2); log(\"a\"); log(\"b\"); label(\"x\"); waitFrames(9); log(\"c\");")
            .finish());
  }

  @Test
  void localsGoByNameAndWiden() throws Exception {
    assertEquals(
        "2 1 97 [x] true 5",
        patch(
                "int a = id(1), b = id(2); char c = id('a'); List<String> l = new LinkedList<>(List.of(\"x\")); boolean f = id(true); Object o = id(5); nextFrame(); log(l); log(o);",
                "Object o = null; boolean f = id(false); List<String> l = new ArrayList<>(); int c = id(0); long b = id(0); int a = id(0); nextFrame(); log(b); log(a); log(c); log(l); log(f); log(o);")
            .finish());
    assertStranded(
        patch("long a = id(1); nextFrame(); log(a);", "int a = id(1); nextFrame(); log(a);"),
        "java.lang.Long",
        "local a");
    assertStranded(
        patch("int a = id(1); nextFrame(); log(a);", "int b = id(1); nextFrame(); log(b);"),
        "local b");
  }

  @Test
  void newLocalTakesOnlyAConstantInitializer() throws Exception {
    assertEquals(
        "7 true x 2.5 null z",
        patch(
                "nextFrame();",
                "long n = 3 + 4; boolean b = true; String s = \"x\"; double d = 2.5; Game g = null; char c = 'z'; int unused = id(1); nextFrame(); log(n); log(b); log(s); log(d); log(g); log(c);")
            .finish());
    assertStranded(
        patch(
            "nextFrame();",
            "int n = id(true) ? 1 : 2; int m; if (id(true)) m = 1; else m = 2; nextFrame(); log(n + m);"),
        "local n",
        "local m");
  }

  @Test
  void deadLocalIsKeptIfItCostsNothing() throws Exception {
    String locals =
        "String s = id(\"x\"); Thread.State e = null; Game me = id(this); int[] lost = {1}; Thread never = new Thread(); nextFrame();";
    assertEquals(
        "x null true", patch(locals, locals + "log(s); log(e); log(me == this);").finish());
    assertStranded(patch(locals, locals + "log(lost[0]);"), "local lost");
  }

  @Test
  void deadLocalThatAnEarlierSaveLeftOutIsNotTakenForNull() throws Exception {
    String run = "public void run() { int[] lost = {1}; nextFrame(); %s }";
    byte[] again = patchMembers(run.formatted(""), run.formatted("")).resume().save();
    assertStranded(version(run.formatted("log(lost);")).load(again), "local lost");
  }

  @Test
  void loopsAndOperandsKeepTheirState() throws Exception {
    String loop = "for (int x : new int[] {1, 2}) { nextFrame(); log(x); }";
    assertEquals(
        "1 ! 2 !",
        patch(loop, "int pad = 0; " + loop.replace("log(x);", "log(x); log(\"!\");")).finish());
    assertEquals("1 2", patch("for (int y : new int[] {7, 8, 9}) { " + loop + " }", loop).finish());
    assertStranded(
        patch("nextFrame();", "for (int x : new int[2]) { nextFrame(); }"), "state of a loop");
    String sum =
        "int one() { nextFrame(); return 1; } public void run() { %s log(id(40) + one()); }";
    assertEquals("41", patchMembers(sum.formatted(""), sum.formatted("log(0);")).finish());
  }

  @Test
  void switchOnAnEnumThatIsAwaitedTakesTheRightCaseAfterItsNumbersChange() throws Exception {
    String game =
        """
        Thread.State ask() { nextFrame(); return Thread.State.NEW; }
        public void run() { switch (ask()) { case NEW -> log("new"); case BLOCKED -> log("blocked"); default -> {} } }
        """;
    String earlier =
        "void other(Thread.State s) { id(new Object() {}); switch (s) { case BLOCKED -> log(1); default -> {} } }";
    Restored restored = patchMembers(game, earlier + game);
    assertEquals("new", restored.finish());
    assertEquals(List.of(), restored.changes());
  }

  @Test
  void otherHandlersStrand() throws Exception {
    String guarded = "try { nextFrame(); } catch (%s e) { log(%d); } log(9);";
    assertEquals("9", patch(guarded.formatted("Error", 1), guarded.formatted("Error", 2)).finish());
    assertStranded(
        patch(guarded.formatted("Error", 1), guarded.formatted("Exception", 1)),
        "catch or finally");
    assertStranded(
        patch("nextFrame();", "try { nextFrame(); } finally { log(1); }"), "catch or finally");
  }

  @Test
  void changedMethodNeedsTheNamesOfItsLocals() throws Exception {
    byte[] data = version("public void run() { nextFrame(); }", "-g:none").saveAfter(0);
    assertStranded(version("public void run() { nextFrame(); log(1); }").load(data), "-g");
  }

  @Test
  void methodWithOtherParametersIsFoundIfItsNameIsUnique() throws Exception {
    String before =
        "public void run() { walk(2); log(0); } void walk(int n) { nextFrame(); log(n); }";
    String after =
        "public void run() { walk(\"far\", 2); log(0); } void walk(String how, long n) { nextFrame(); log(n); }";
    assertEquals("2 0", patchMembers(before, after).finish());
    assertStranded(patchMembers(before, after + "void walk() {}"), "game.Game#walk", "not unique");
  }

  @Test
  void renamedCalleeCountsAsTheSame() throws Exception {
    String game =
        "public void run() { log(1); %1$s(); log(2); } static void %1$s() { nextFrame(); }";
    byte[] data = version(game.formatted("walk")).saveAfter(0);
    Version renamed = version(game.formatted("march"));
    assertStranded(renamed.load(data), "game.Game#walk", "renamed(");
    Restored restored =
        renamed.load(data, renamed.settings().renamed("game.Game#walk", "game.Game#march"));
    assertEquals("2", restored.finish());
    assertEquals(
        List.of("a waiting call goes on in game.Game#march, which has been renamed"),
        restored.changes());
  }

  @Test
  void renamedMethodOfASuperclassCountsAsTheSame() throws Exception {
    String game =
        "public void run() { new Kid().%1$s(); log(2); } static class Base { void %1$s() { nextFrame(); } } static class Kid extends Base {}";
    Version renamed = version(game.formatted("march"));
    SettingsBuilder settings =
        renamed.settings().renamed("game.Game$Base#walk", "game.Game$Base#march");
    assertEquals(
        "2", renamed.load(version(game.formatted("walk")).saveAfter(0), settings).finish());
  }

  @Test
  void callerOfAMethodThatNoLongerWaitsBlamesThat() throws Exception {
    String game = "public void run() { sing(); } void sing() { %s }";
    List<LoadedCall> calls =
        patchMembers(game.formatted("nextFrame();"), game.formatted("log(1);")).calls();
    assertFalse(calls.get(0).blamesCallee());
    assertTrue(calls.get(1).blamesCallee());
  }

  @Test
  void setSuppliesWhatIsMissing() throws Exception {
    Restored restored =
        patch("boolean rich = id(true); nextFrame();", "long tax = id(1); nextFrame(); log(tax);");
    LoadedCall call = restored.call();
    assertEquals(true, call.get("rich"));
    assertFalse(call.has("tax"));
    assertThrows(IllegalArgumentException.class, () -> call.get("tax"));
    call.set("tax", "much");
    assertStranded(restored, "java.lang.String", "local tax");
    call.set("tax", 6);
    assertEquals("6", restored.finish());
  }

  @Test
  void resumeAtGoesOnFromALabelEvenWhereNothingWaits() throws Exception {
    Restored restored =
        patch(
            "String load = id(\"wool\"); label(\"toll\"); log(0); nextFrame();",
            "String load = id(\"silk\"); log(1); label(\"river\"); log(load);");
    LoadedCall call = restored.call();
    assertEquals("game.Game#run toll", call.method() + " " + call.label());
    call.resumeAt("lake");
    assertStranded(restored, "no label \"lake\"");
    call.resumeAt("river");
    assertTrue(call.isAtLabel());
    Running running = restored.resume();
    assertEquals("wool", restored.version().load(running.save()).finish());
    assertEquals("wool", running.finish());
  }

  @Test
  void resumeAtALabelInALoopKeepsItsPlaceThere() throws Exception {
    String loop = "for (int x : new int[] {1, 2}) { %s label(\"next\"); log(x); }";
    Restored restored =
        patch(loop.formatted("for (int y : new int[5]) waitFrames(3);"), loop.formatted(""));
    restored.call().resumeAt("next");
    assertEquals("1 2", restored.finish());
  }
}
