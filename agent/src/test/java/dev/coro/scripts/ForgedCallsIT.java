package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.format.Refusal;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

/** Saves that are changed, with their checksum put right. */
class ForgedCallsIT extends Versions {
  private static final String GAME =
      """
      Runnable kept = new Runnable() { public void run() {} };
      public void run() { String name = id("Bo"); Runnable step = () -> log(name + walk(2, this::run)); label("a"); step.run(); %s }
      long walk(int miles, Runnable again) { for (int x : new int[miles]) { nextFrame(); again.run(); } return miles; }
      """;

  @Test
  void giveSoundFramesOrARefusal() throws Exception {
    byte[] data = version(GAME.formatted("")).saveAfter(0);
    Version patched = version(GAME.formatted("log(1);"));
    Random random = new Random(5);
    int frames = 0;
    for (int round = 0; round < 10_000; round++) {
      byte[] forged = data.clone();
      int at = 12 + random.nextInt(forged.length - 16);
      forged[at] =
          (byte) (random.nextBoolean() ? random.nextInt() : forged[at] + random.nextInt(9) - 4);
      try {
        frames += check(patched.load(sealed(forged)));
      } catch (Refusal refusal) {
        Throwable cause = refusal.getCause();
        assertFalse(
            cause instanceof IndexOutOfBoundsException || cause instanceof NullPointerException,
            refusal::toString);
      }
    }
    assertTrue(frames > 1000, "only " + frames);
  }

  /** Making a frame casts each value to its field's type. */
  private static int check(Restored restored) {
    List<LoadedCall> sound =
        restored.calls().stream().filter(call -> call.problem() == null).toList();
    for (LoadedCall call : sound) {
      Frame frame = call.frame();
      assertNotNull(frame.locals().get("this"));
      assertTrue(frame.layout().place(frame.pc).getLineNumber() > 0);
    }
    return sound.size();
  }

  @Test
  void tablesOfTheComparisonCountTowardsMaxHeap() throws Exception {
    String run = "public void run() { " + "log(1);".repeat(1500) + " nextFrame(); %s }";
    Version saving = version(run.formatted(""));
    byte[] data = saving.saveAfter(0);
    assertEquals(List.of(), saving.load(data, saving.settings().maxHeap(4 << 20)).problems());
    Version patched = version(run.formatted("log(2);"));
    Refusal refusal =
        assertThrows(Refusal.class, () -> patched.load(data, patched.settings().maxHeap(4 << 20)));
    assertEquals(Refusal.Reason.TOO_LARGE, refusal.reason());
    assertEquals("2", patched.load(data).finish());
  }

  private static byte[] sealed(byte[] data) {
    CRC32C checksum = new CRC32C();
    checksum.update(data, 0, data.length - Integer.BYTES);
    return ByteBuffer.wrap(data)
        .putInt(data.length - Integer.BYTES, (int) checksum.getValue())
        .array();
  }
}
