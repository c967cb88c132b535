package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coro.internal.save.format.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Lambdas and anonymous classes in methods that have changed. */
class PatchedLambdasIT extends Versions {
  private Restored patchField(String before, String after) throws Exception {
    String game =
        "Runnable kept; public void run() { make(id(\"Bo\"), id(3)); nextFrame(); kept.run(); } void make(String name, int wage) { %s }";
    return patchMembers(game.formatted(before), game.formatted(after));
  }

  private void assertRefused(String before, String after, String... words) {
    Refusal refusal = assertThrows(Refusal.class, () -> patchField(before, after));
    assertEquals(Refusal.Reason.INCOMPATIBLE, refusal.reason());
    assertContains(refusal.getMessage(), words);
  }

  @Test
  void equalBodyIsFoundAnywhereInItsMethod() throws Exception {
    Restored restored =
        patchField(
            "kept = () -> log(name + wage);",
            "kept = () -> log(wage + name); Runnable later = () -> { kept = () -> log(name + wage); };");
    assertEquals("Bo3", restored.finish());
    assertEquals(List.of(), restored.changes());
  }

  @Test
  void editedBodyIsFoundByItsStatementAndCapturesByName() throws Exception {
    Restored restored =
        patchField(
            "log(0); kept = () -> log(name + wage);",
            "log(0); kept = () -> log(wage + \"/\" + name);");
    assertEquals("3/Bo", restored.finish());
    assertEquals(List.of("a lambda in game.Game#make has changed"), restored.changes());
  }

  @Test
  void lambdaThatAFieldHoldsMustBeFound() {
    assertRefused(
        "log(0); kept = () -> log(name);",
        "log(1); kept = () -> log(name + 1);",
        "a lambda in game.Game#make");
    assertRefused("kept = () -> log(name);", "kept = () -> log(name + wage);", "captures wage");
    assertRefused("kept = () -> log(name);", "", "game.Game#make");
  }

  @Test
  void editedLambdaIsNotTakenForOneThatHasMovedToItsPlace() {
    String both = "kept = id(new Runnable[] {() -> log(%d), () -> log(%d)})[0];";
    assertRefused(both.formatted(1, 2), both.formatted(2, 3), "game.Game#make");
    String apart = "kept = () -> log(%d); if (wage < 0) kept = () -> log(%d);";
    assertRefused(apart.formatted(1, 2), apart.formatted(2, 3), "game.Game#make");
  }

  @Test
  void lambdaThatOnlyACallHoldsStrandsThat() throws Exception {
    String before = "Runnable a = () -> log(1); Runnable b = () -> a.run(); nextFrame(); b.run();";
    Restored restored =
        patch(
            before,
            before.replace("Runnable a = () -> log(1);", "log(0); Runnable a = () -> log(2);"));
    assertContains(restored.call().problem(), "local b", "a lambda in game.Game#run");
    assertFalse(restored.call().has("b"));
    restored.call().set("b", (Runnable) () -> {});
    assertEquals("", restored.finish());
    assertEquals("5", patch(before, "nextFrame(); log(5);").finish());
  }

  @Test
  void callInAnEditedLambdaGoesOn() throws Exception {
    String run =
        "int n = id(4); Runnable outer = () -> { Runnable inner = () -> { nextFrame(); log(n%s); }; inner.run(); }; outer.run();";
    Restored restored = patch(run.formatted(""), run.formatted(" + 1"));
    assertEquals("game.Game#run", restored.call().method());
    assertEquals("5", restored.finish());
  }

  @Test
  void anonymousClassesAreNotTakenByNumber() throws Exception {
    String made = "new Runnable() { public void run() { log(name + %d); } };";
    assertEquals(
        "Bo1",
        patchField(
                "kept = " + made.formatted(1),
                "kept = " + made.formatted(2) + "kept = " + made.formatted(1))
            .finish());
    assertEquals(
        "Bo2", patchField("kept = " + made.formatted(1), "kept = " + made.formatted(2)).finish());
    assertRefused(
        "kept = " + made.formatted(1),
        "log(0); kept = " + made.formatted(2),
        "anonymous",
        "game.Game#make");
  }

  @Test
  void localClassIsFoundByItsName() throws Exception {
    String made =
        "class %1$s implements Runnable { public void run() { log(%2$d); } } kept = new %1$s();";
    assertEquals(
        "2",
        patchField(
                made.formatted("Job", 1),
                "log(0); { " + made.formatted("Chore", 3) + " } " + made.formatted("Job", 2))
            .finish());
  }
}
