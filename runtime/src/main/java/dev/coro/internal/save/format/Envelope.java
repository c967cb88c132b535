package dev.coro.internal.save.format;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** What surrounds a save's body in every format: magic, length, version and checksum. */
public final class Envelope {
  static final int MAX_SIZE = Integer.MAX_VALUE - 16;

  private static final int MAGIC = 0x434F524F; // "CORO"
  private static final int FORMAT = 1;
  private static final int HEADER = 12;
  private static final int TRAILER = 4;

  private Envelope() {}

  /** The file whose body is these sections. */
  public static byte[] seal(Sink... sections) {
    long length = HEADER + TRAILER;
    for (Sink section : sections) {
      length += section.size();
    }
    checkSize(length);
    byte[] data = new byte[(int) length];
    ByteBuffer file = ByteBuffer.wrap(data).putInt(MAGIC).putInt(data.length).putInt(FORMAT);
    for (Sink section : sections) {
      section.copyTo(file);
    }
    file.putInt(checksum(data));
    return data;
  }

  /** The body of a file that is whole, and of a format that this release reads. */
  public static Source open(byte[] data) {
    ByteBuffer file = ByteBuffer.wrap(data);
    if (data.length < HEADER + TRAILER || file.getInt() != MAGIC) {
      throw Refusal.corrupt("it does not begin as a save does");
    }
    int length = file.getInt();
    if (length != data.length) {
      throw Refusal.corrupt("it has " + data.length + " bytes, and was written with " + length);
    }
    if (file.getInt(length - TRAILER) != checksum(data)) {
      throw Refusal.corrupt("its checksum is wrong");
    }
    long format = Integer.toUnsignedLong(file.getInt());
    if (format == 0) {
      throw Refusal.corrupt("there is no format 0");
    }
    if (format > FORMAT) {
      throw Refusal.incompatible(
          "the save has format "
              + format
              + ", and this version of coro reads format "
              + FORMAT
              + ". Load it with a later version");
    }
    return new Source(data, HEADER, length - TRAILER);
  }

  static void checkSize(long size) {
    if (size > MAX_SIZE) {
      throw Refusal.tooLarge("a save holds at most 2 GiB. Make large data external or transient");
    }
  }

  private static int checksum(byte[] data) {
    CRC32C crc = new CRC32C();
    crc.update(data, 0, data.length - TRAILER);
    return (int) crc.getValue();
  }
}
