package dev.coro.agent.internal.index;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ConstantPool;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/**
 * Which classes refer to a method, by its {@link ConstantPool#key}: a hash table in flat arrays.
 */
final class Referrers {
  private final Set<ClassInfo> removed = new HashSet<>();
  private int[] heads = new int[256];

  // Entry 0 is not used, so that 0 can end a chain.
  private int[] keys = new int[256];
  private int[] next = new int[256];
  private ClassInfo[] classes = new ClassInfo[256];
  private int size = 1;

  void add(ClassInfo referrer) {
    for (int key : referrer.pool.methods) {
      if (size == keys.length) {
        grow();
      }
      keys[size] = key;
      classes[size] = referrer;
      link(size++);
    }
  }

  /** Leaves a class out of all later answers. */
  void remove(ClassInfo referrer) {
    removed.add(referrer);
  }

  /** It unlinks the entries of removed classes as it passes them, so that each is passed once. */
  void collect(int key, Collection<ClassInfo> found) {
    int previous = 0;
    for (int entry = heads[bucket(key)]; entry != 0; entry = next[entry]) {
      if (!removed.contains(classes[entry])) {
        previous = entry;
        if (keys[entry] == key) {
          found.add(classes[entry]);
        }
      } else if (previous == 0) {
        heads[bucket(key)] = next[entry];
      } else {
        next[previous] = next[entry];
      }
    }
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 4 * size);
    classes = Arrays.copyOf(classes, keys.length);
    next = new int[keys.length];
    heads = new int[keys.length];
    for (int entry = 1; entry < size; entry++) {
      link(entry);
    }
  }

  private void link(int entry) {
    int bucket = bucket(keys[entry]);
    next[entry] = heads[bucket];
    heads[bucket] = entry;
  }

  private int bucket(int key) {
    return (key ^ (key >>> 15)) & (heads.length - 1);
  }
}
