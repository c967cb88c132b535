package dev.coro.agent.internal.classfile;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.frame.Contract;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;

/** What a class refers to, from one pass over its constant pool that makes no strings. */
public final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int INVOKE_DYNAMIC = 18;

  /** The {@link #key} of each method that it refers to. */
  public final int[] methods;

  /** A hash of its own name. */
  public final int classKey;

  /** The {@link #classKey} of each class that it names, but for the JDK's core. */
  public final int[] classKeys;

  /** Whether it names a class of coro, makes a lambda of one of its types, or has a mark of it. */
  public final boolean mentionsCoro;

  /** Whether it names a class of the package for saved games. */
  public final boolean mentionsSaves;

  public final boolean woven;

  /** Whether it has been woven with a {@link Contract#TABLE}. */
  public final boolean hasTable;

  public ConstantPool(ClassReader reader, byte[] bytes) {
    int[] keys = new int[reader.getItemCount()];
    int count = 0; // of methods, from the start of keys; classes fill it from the end
    int firstClass = keys.length;
    boolean mentions = false;
    boolean saves = false;
    boolean marked = false;
    boolean table = false;
    for (int i = 1; i < keys.length; i++) {
      int item = reader.getItem(i);
      int tag = item == 0 ? 0 : bytes[item - 1];
      if (tag == METHOD || tag == INTERFACE_METHOD) {
        int owner = follow(reader, follow(reader, item));
        int signature = follow(reader, item + 2);
        int hash =
            hash(
                reader,
                bytes,
                follow(reader, signature + 2),
                hash(reader, bytes, follow(reader, signature), 0));
        keys[count++] = 2 * hash + (startsWith(bytes, owner + 2, "java") ? 1 : 0);
      } else if (tag == CLASS) {
        int name = follow(reader, item) + 2;
        if (startsWith(bytes, name, RuntimeNames.API)) {
          mentions = true;
          saves = saves || startsWith(bytes, name, RuntimeNames.SAVES);
        }
        if (!startsWith(bytes, name, "java/")) {
          keys[--firstClass] = hash(reader, bytes, name - 2, 0);
        }
      } else if (tag == INVOKE_DYNAMIC) {
        int descriptor = follow(reader, follow(reader, item + 2) + 2);
        int end = descriptor + 2 + reader.readUnsignedShort(descriptor);
        mentions = mentions || startsWith(bytes, end - "Routine;".length(), "Routine;");
      } else if (tag == UTF8 && reader.readUnsignedShort(item) > 0) {
        mentions =
            mentions
                || (bytes[item + 2] == 'L' && startsWith(bytes, item + 2, RuntimeNames.YIELDS));
        if (bytes[item + 2] == 'c' && startsWith(bytes, item + 2, Contract.MARKER)) {
          marked = true;
          table = table || startsWith(bytes, item + 2, Contract.TABLE);
        }
      }
    }
    methods = Arrays.copyOf(keys, count);
    classKey = hash(reader, bytes, follow(reader, follow(reader, reader.header + 2)), 0);
    classKeys = Arrays.copyOfRange(keys, firstClass, keys.length);
    mentionsCoro = mentions || marked;
    mentionsSaves = saves;
    woven = marked;
    hasTable = table;
  }

  /**
   * Returns a hash of a method's name and descriptor, and of whether the class that it is called on
   * looks like the JDK's. A collision only makes the analysis read a class for nothing.
   */
  public static int key(String signature, String owner) {
    int hash = 0;
    for (int i = 0; i < signature.length(); i++) {
      char c = signature.charAt(i);
      hash = c > 0 && c < 0x80 ? 31 * hash + c : hash;
    }
    return 2 * hash + (owner.startsWith("java") ? 1 : 0);
  }

  /** Returns the names of the classes, other than arrays, that a class refers to. */
  public static List<String> classes(ClassReader reader) {
    List<String> names = new ArrayList<>();
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int i = 1; i < reader.getItemCount(); i++) {
      int item = reader.getItem(i);
      if (item > 0 && reader.readByte(item - 1) == CLASS) {
        String name = reader.readUTF8(item, buffer);
        if (name != null && !name.startsWith("[")) {
          names.add(name);
        }
      }
    }
    return names;
  }

  private static int follow(ClassReader reader, int offset) {
    return reader.getItem(reader.readUnsignedShort(offset));
  }

  /** Only ASCII counts, so that bytes and characters give the same hash. */
  private static int hash(ClassReader reader, byte[] bytes, int utf8, int seed) {
    int hash = seed;
    for (int at = utf8 + 2, end = at + reader.readUnsignedShort(utf8); at < end; at++) {
      hash = bytes[at] > 0 ? 31 * hash + bytes[at] : hash;
    }
    return hash;
  }

  private static boolean startsWith(byte[] bytes, int from, String prefix) {
    for (int i = 0; i < prefix.length(); i++) {
      if (from + i < 0 || from + i >= bytes.length || bytes[from + i] != prefix.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
