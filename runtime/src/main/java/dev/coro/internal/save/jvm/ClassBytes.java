package dev.coro.internal.save.jvm;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** As much of a class file as coro needs at run time: its fields, and the code of its methods. */
final class ClassBytes {
  /**
   * A field or a method. The buffers are empty for one that has no code.
   *
   * @param tables what follows the code: its handlers and its attributes
   */
  record Member(int access, String name, String descriptor, ByteBuffer code, ByteBuffer tables) {}

  final List<Member> fields;
  final List<Member> methods;

  /** Strings, numbers, and for the other entries the indexes that they hold. */
  private final Object[] pool;

  private final DataInputStream in;

  private ClassBytes(byte[] bytes) throws IOException {
    in = new DataInputStream(new ByteArrayInputStream(bytes));
    in.skipNBytes(8);
    pool = new Object[in.readUnsignedShort()];
    int index = 1;
    while (index < pool.length) {
      Object entry = readConstant();
      pool[index] = entry;
      index += entry instanceof Long || entry instanceof Double ? 2 : 1;
    }
    in.skipNBytes(6);
    in.skipNBytes(2L * in.readUnsignedShort());
    fields = readMembers();
    methods = readMembers();
  }

  /** The class of this binary name, or null if its loader has no file to show. */
  static @Nullable ClassBytes find(ClassLoader loader, String name) {
    try (InputStream file = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
      return file == null ? null : new ClassBytes(file.readAllBytes());
    } catch (IOException e) {
      return null;
    }
  }

  /** The number or the string that {@code ldc} loads from an entry, or null for anything else. */
  @Nullable Object constant(int index) {
    if (pool[index] instanceof StringEntry string) {
      return text(string.text()).intern();
    }
    return pool[index] instanceof Number number ? number : null;
  }

  /** The binary name in a class entry. */
  String className(int index) {
    return text((Character) pool[index]).replace('/', '.');
  }

  /** The class that a reference to a member names. */
  String owner(int reference) {
    return className(((Pair) pool[reference]).first());
  }

  /** The name in a reference to a member. */
  String name(int reference) {
    return text(((Pair) pool[((Pair) pool[reference]).second()]).first());
  }

  private record StringEntry(int text) {}

  private record Pair(int first, int second) {}

  String text(int index) {
    return (String) pool[index];
  }

  // The tags are those of JVMS 4.4.
  private Object readConstant() throws IOException {
    int tag = in.readUnsignedByte();
    return switch (tag) {
      case 1 -> in.readUTF();
      case 3 -> Integer.valueOf(in.readInt());
      case 4 -> Float.valueOf(in.readFloat());
      case 5 -> Long.valueOf(in.readLong());
      case 6 -> Double.valueOf(in.readDouble());
      case 7, 16, 19, 20 -> Character.valueOf(in.readChar());
      case 8 -> new StringEntry(in.readUnsignedShort());
      case 9, 10, 11, 12, 17, 18 -> new Pair(in.readUnsignedShort(), in.readUnsignedShort());
      case 15 -> new Pair(in.readUnsignedByte(), in.readUnsignedShort());
      default -> throw new IOException("unknown constant " + tag);
    };
  }

  private List<Member> readMembers() throws IOException {
    List<Member> members = new ArrayList<>();
    for (int left = in.readUnsignedShort(); left > 0; left--) {
      int access = in.readUnsignedShort();
      String name = text(in.readUnsignedShort());
      String descriptor = text(in.readUnsignedShort());
      ByteBuffer code = ByteBuffer.allocate(0);
      ByteBuffer tables = code;
      for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
        String attribute = text(in.readUnsignedShort());
        ByteBuffer content = ByteBuffer.wrap(in.readNBytes(in.readInt()));
        if (attribute.equals("Code")) {
          code = content.slice(8, content.getInt(4));
          tables = content.position(8 + code.limit()).slice();
        }
      }
      members.add(new Member(access, name, descriptor, code, tables));
    }
    return members;
  }
}
