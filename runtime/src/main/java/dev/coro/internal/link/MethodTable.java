package dev.coro.internal.link;

import java.io.DataInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/**
 * The methods that a class declares. Reflection lists all or none, so if one of them names a type
 * that cannot be loaded, they are read from the class file (JVMS 4.1).
 *
 * @param unusable the methods that name such a type
 */
record MethodTable(List<DeclaredMethod> methods, List<Unusable> unusable) {
  record Unusable(String name, Throwable reason) {}

  private record Entry(int access, String name, String descriptor) {}

  /**
   * Lists a class's methods.
   *
   * @throws IllegalArgumentException if that takes the class file, and its loader has none
   */
  static MethodTable of(Class<?> holder) {
    MethodTable table = new MethodTable(new ArrayList<>(), new ArrayList<>());
    try {
      for (Method method : holder.getDeclaredMethods()) {
        table.methods.add(DeclaredMethod.of(method));
      }
    } catch (LinkageError | RuntimeException unlisted) {
      for (Entry entry : entries(holder, unlisted)) {
        table.add(holder, entry);
      }
    }
    return table;
  }

  private void add(Class<?> holder, Entry entry) {
    if (entry.name.startsWith("<")) {
      return;
    }
    try {
      MethodType type =
          MethodType.fromMethodDescriptorString(entry.descriptor, holder.getClassLoader());
      methods.add(new DeclaredMethod(holder, entry.name, type, entry.access));
    } catch (LinkageError | RuntimeException e) {
      unusable.add(new Unusable(entry.name, e));
    }
  }

  private static List<Entry> entries(Class<?> holder, Throwable unlisted) {
    String file = "/" + holder.getName().replace('.', '/') + ".class";
    try (InputStream stream = holder.getResourceAsStream(file)) {
      if (stream == null) {
        throw new FileNotFoundException(file);
      }
      DataInputStream in = new DataInputStream(stream);
      in.skipNBytes(8); // magic and version
      String[] texts = readConstants(in);
      in.skipNBytes(6); // flags, class and superclass
      in.skipNBytes(2L * in.readUnsignedShort()); // interfaces
      readMembers(in, texts); // fields
      return readMembers(in, texts);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "the methods of "
              + holder.getName()
              + " cannot be found by name: one names a class that cannot be loaded ("
              + unlisted
              + "), and the class file cannot be read. Pass a lambda.",
          e);
    }
  }

  /** Returns the texts of the constant pool, by index. */
  private static String[] readConstants(DataInputStream in) throws IOException {
    String[] texts = new String[in.readUnsignedShort()];
    int index = 1;
    while (index < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case 1 -> texts[index] = in.readUTF();
        case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        case 3, 4, 9, 10, 11, 12, 17, 18 -> in.skipNBytes(4);
        case 5, 6 -> in.skipNBytes(8);
        default -> throw new IOException("unknown kind of constant: " + tag);
      }
      index += tag == 5 || tag == 6 ? 2 : 1; // a long or double takes two places
    }
    return texts;
  }

  private static List<Entry> readMembers(DataInputStream in, String[] texts) throws IOException {
    List<Entry> members = new ArrayList<>();
    int count = in.readUnsignedShort();
    for (int i = 0; i < count; i++) {
      members.add(
          new Entry(
              in.readUnsignedShort(),
              texts[in.readUnsignedShort()],
              texts[in.readUnsignedShort()]));
      int attributes = in.readUnsignedShort();
      for (int j = 0; j < attributes; j++) {
        in.skipNBytes(2);
        in.skipNBytes(in.readInt());
      }
    }
    return members;
  }
}
