package dev.coro.internal.save;

import static dev.coro.internal.save.Trips.*;
import static dev.coro.internal.save.format.Refusal.Reason.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UntrustedFilesTest {
  private final SettingsBuilder settings =
      allowing(UntrustedFilesTest.class).allow(BuiltInsTest.class.getName());

  record Pair(Object left, long right) {}

  static class Node {
    static int day;
    Object next;
    float weight;
  }

  @Test
  void anyCutFlipOrExtraByteIsCorruptAndALaterFormatIncompatible() {
    byte[] data = save(settings, new Pair("a", 1));
    for (int bit = 0; bit < 8 * data.length; bit++) {
      byte[] flipped = data.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      byte[] cut = Arrays.copyOf(data, bit / 8);
      refused(CORRUPT, () -> load(settings, flipped));
      refused(CORRUPT, () -> load(settings, cut));
    }
    refused(CORRUPT, () -> load(settings, Arrays.copyOf(data, data.length + 1)));
    data[11] = 2;
    refused(INCOMPATIBLE, () -> load(settings, resealed(data)), "format 2");
  }

  @Test
  void aForbiddenClassIsNeverAskedFor() {
    ClassLoader unused =
        new ClassLoader() {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) {
            throw new AssertionError(name);
          }
        };
    byte[] data = save(settings, new Pair(new BuiltInsTest.Length(), 1));
    refused(
        FORBIDDEN, () -> load(allowing(UntrustedFilesTest.class).loader(unused), data), "Length");
  }

  @Test
  void arraysAndTablesAreChargedToMaxHeap() {
    for (Object large :
        List.of(new long[500_000], new HashMap<>(1 << 20), new HashSet<>(1 << 20))) {
      refused(TOO_LARGE, () -> copy(settings.maxHeap(1 << 20), large), "maxHeap");
    }
  }

  @Test
  void cyclicExponentialAndCollidingKeysAreTooLarge() {
    List<Object> key = new ArrayList<>();
    Set<Object> set = new HashSet<>(Set.of(key));
    key.add(key);
    refused(TOO_LARGE, () -> copy(settings, set), "holds itself");
    Object nested = "x";
    for (int i = 0; i < 60; i++) {
      nested = List.of(nested, nested);
    }
    key.set(0, nested);
    refused(TOO_LARGE, () -> copy(settings, set), "too long");
    List<List<Integer>> keys =
        IntStream.range(0, 10_000)
            .<List<Integer>>mapToObj(i -> new ArrayList<>(List.of(i, 0)))
            .toList();
    Set<Object> colliding = new HashSet<>(keys);
    keys.forEach(each -> each.set(1, -31 * each.get(0)));
    refused(TOO_LARGE, () -> copy(settings, colliding), "collide");
  }

  /**
   * Most bytes of a body are small numbers: codes, counts and indexes. So most edits make others.
   */
  @Test
  void aMutatedFileLoadsOrIsRefusedAndChangesNothing() {
    settings.statics(Node.class).maxHeap(8 << 20);
    Node node = new Node();
    Map<Object, Object> map =
        new HashMap<>(
            Map.of(new Pair(node, 1), new BuiltInsTest.Tally(), List.of(1), new Random(1)));
    node.next =
        List.of(
            map.entrySet().iterator().next(),
            map.values(),
            map,
            new TreeSet<>(Comparator.comparing(new BuiltInsTest.Length())));
    Node.day = 1;
    List<byte[]> seeds =
        List.of(
            save(settings, node), save(settings, new ArrayList<>(BuiltInsTest.equalAfterLoad())));
    Node.day = 2;
    Settings built = settings.build();
    Random random = new Random(1);
    Set<String> outcomes = new TreeSet<>();
    for (int trial = Integer.getInteger("coro.mutations", 4000); trial > 0; trial--) {
      try {
        Graphs.read(built, List.of(), mutated(seeds.get(trial % 2), random));
        outcomes.add("loaded");
      } catch (Refusal e) {
        outcomes.add(e.reason().name());
        assertFalse(e.getCause() instanceof VirtualMachineError, e.getMessage());
      }
      assertEquals(2, Node.day);
    }
    assertTrue(
        outcomes.containsAll(List.of("CORRUPT", "FORBIDDEN", "INCOMPATIBLE", "loaded")),
        outcomes.toString());
  }

  private static byte[] mutated(byte[] seed, Random random) {
    byte[] data = seed.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int body = data.length - 16;
      int at =
          12
              + body
              - 1
              - random.nextInt(
                  random.nextInt(4) == 0 ? body : body / 4); // The objects follow the tables.
      switch (random.nextInt(5)) {
        case 0 ->
            data[at] =
                (byte) (random.nextInt(32) << 2 | (data[at] & 3)); // The same tag, another operand.
        case 1 -> data[at] = (byte) (random.nextInt(16) << 2 | 2); // A reference back.
        case 2 -> data[at] += (byte) (random.nextInt(5) - 2);
        case 3 -> System.arraycopy(new byte[] {-1, -1, -1, 127}, 0, data, at, 4); // A huge count.
        default -> {
          System.arraycopy(data, at + 1, data, at, data.length - at - 1);
          data = Arrays.copyOf(data, data.length - 1);
        }
      }
    }
    return resealed(data);
  }
}
