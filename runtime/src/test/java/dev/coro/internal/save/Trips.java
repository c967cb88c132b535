package dev.coro.internal.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.rewind.GraphSnapshot;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32C;

/** Saves, loads and snapshots a single root. */
final class Trips {
  private Trips() {}

  /** Allows the classes that are nested in one test. */
  static SettingsBuilder allowing(Class<?> test) {
    return Settings.builder().allow(test.getName());
  }

  static byte[] save(SettingsBuilder settings, Object root) {
    return Graphs.write(settings.build(), List.of(), Collections.singletonMap("root", root));
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <T> T load(SettingsBuilder settings, byte[] data) {
    LoadedGraph loaded = Graphs.read(settings.build(), List.of(), data);
    loaded.commit().run();
    return (T) loaded.roots().get("root");
  }

  static <T> T copy(SettingsBuilder settings, T root) {
    byte[] data = save(settings, root);
    assertArrayEquals(data, save(settings, root));
    return load(settings, data);
  }

  static GraphSnapshot snapshot(SettingsBuilder settings, Object root) {
    return Graphs.snapshot(settings.build(), List.of(), Collections.singletonMap("root", root));
  }

  static Refusal refused(Refusal.Reason reason, Runnable action, String... words) {
    Refusal refusal = assertThrows(Refusal.class, action::run);
    assertEquals(reason, refusal.reason(), refusal.getMessage());
    for (String word : words) {
      assertTrue(refusal.getMessage().contains(word), refusal.getMessage());
    }
    return refusal;
  }

  /** Puts the length and the checksum right. */
  static byte[] resealed(byte[] data) {
    ByteBuffer file = ByteBuffer.wrap(data).putInt(4, data.length);
    CRC32C crc = new CRC32C();
    crc.update(data, 0, data.length - 4);
    return file.putInt(data.length - 4, (int) crc.getValue()).array();
  }
}
