package dev.coro.agent.internal.classfile;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** Opens class files of any version. */
public final class ClassFiles {
  /** Nothing larger is read as a class. */
  public static final int MAX_SIZE = 64 << 20;

  private static final int MAGIC = 0xCAFEBABE;
  private static final int NEWEST_KNOWN = Opcodes.V25;

  private ClassFiles() {}

  /** Returns a reader. A class file that is newer than we know is read as the newest that we do. */
  public static ClassReader reader(byte[] bytes) {
    if (bytes.length < 10 || ((unsigned(bytes, 0) << 16) | unsigned(bytes, 2)) != MAGIC) {
      throw new IllegalArgumentException("not a class file");
    }
    if (major(bytes) <= NEWEST_KNOWN) {
      return new ClassReader(bytes);
    }
    byte[] known = bytes.clone();
    known[6] = 0;
    known[7] = NEWEST_KNOWN;
    return new ClassReader(known);
  }

  /** Returns the internal name of the class in a file, or null if the file is corrupt. */
  public static @Nullable String nameOf(byte[] bytes) {
    try {
      return reader(bytes).getClassName();
    } catch (RuntimeException e) {
      return null;
    }
  }

  public static int major(byte[] bytes) {
    return unsigned(bytes, 6);
  }

  /** Returns whether this is a class file of a version that we do not know yet. */
  public static boolean isNewer(byte[] bytes) {
    return bytes.length >= 10 && unsigned(bytes, 0) == MAGIC >>> 16 && major(bytes) > NEWEST_KNOWN;
  }

  /** Describes what went wrong with a class file, with its version if that may be the cause. */
  public static String explain(byte[] bytes, Throwable failure) {
    return failure
        + (isNewer(bytes)
            ? "; its class file version "
                + major(bytes)
                + " is newer than "
                + NEWEST_KNOWN
                + ", the newest that this coro knows"
            : "");
  }

  /** Reads a class file from a stream, and closes that. The size is a guess, or -1. */
  public static byte[] read(InputStream stream, long size) throws IOException {
    try (InputStream in = stream) {
      byte[] bytes = size >= 0 && size < 1 << 20 ? new byte[(int) size] : null;
      if (bytes != null && in.readNBytes(bytes, 0, bytes.length) == size) {
        return bytes;
      }
      if (bytes != null) {
        throw new IOException("it is truncated");
      }
      bytes = in.readNBytes(MAX_SIZE + 1);
      if (bytes.length > MAX_SIZE) {
        throw new IOException("it is larger than " + (MAX_SIZE >> 20) + " MB");
      }
      return bytes;
    }
  }

  private static int unsigned(byte[] bytes, int at) {
    return ((bytes[at] & 0xFF) << 8) | (bytes[at + 1] & 0xFF);
  }
}
