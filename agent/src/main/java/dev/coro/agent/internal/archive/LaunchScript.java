package dev.coro.agent.internal.archive;

import dev.coro.agent.internal.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipFile;

/** Finds the script or program that stands before the entries of an executable jar. */
final class LaunchScript {
  private static final int MAX_SIZE = 16 << 20;

  private LaunchScript() {}

  /** Returns the bytes before the first entry, of which most jars have none. */
  static byte[] of(Path jar, ZipFile zip) throws IOException {
    if (zip.size() == 0 || startOfEntries(head(jar, 1024), zip) == 0) {
      return new byte[0];
    }
    byte[] head = head(jar, MAX_SIZE);
    int start = startOfEntries(head, zip);
    if (start < 0) {
      throw new Refusal(
          jar
              + " has no entry in its first "
              + (MAX_SIZE >> 20)
              + " MB. Weave the plain jar, and add its launcher afterwards.");
    }
    return Arrays.copyOf(head, start);
  }

  private static byte[] head(Path jar, int size) throws IOException {
    try (InputStream in = Files.newInputStream(jar)) {
      return in.readNBytes(size);
    }
  }

  /** A launcher may hold the signature of an entry's header too, but not with an entry's name. */
  private static int startOfEntries(byte[] head, ZipFile zip) {
    ByteBuffer bytes = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at + ZipFile.LOCHDR <= head.length; at++) {
      if (bytes.getInt(at) == ZipFile.LOCSIG) {
        int name = at + ZipFile.LOCHDR;
        int length = Math.min(bytes.getChar(at + ZipFile.LOCNAM), head.length - name);
        if (zip.getEntry(new String(head, name, length, StandardCharsets.UTF_8)) != null) {
          return at;
        }
      }
    }
    return -1;
  }
}
