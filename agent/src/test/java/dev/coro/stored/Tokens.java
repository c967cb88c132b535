package dev.coro.stored;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/** Takes a save apart as docs/save-format.md specifies it, and puts one together again. */
final class Tokens {
  /** What a token is to the format. One can stand in for another of its role. */
  enum Role {
    NUMBER,
    NAME,
    REFERENCE,
    VALUE
  }

  @SuppressWarnings("ArrayRecordComponent")
  record Token(Role role, byte[] bytes) {}

  private record Type(boolean hasKind, int references) {}

  private static final int HEADER = 12;
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double");

  private final ByteBuffer in;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Type> types = new ArrayList<>();
  private final List<Type> objects = new ArrayList<>();
  private int weak;
  private int start = HEADER;

  private Tokens(byte[] file) {
    in = ByteBuffer.wrap(file, HEADER, file.length - HEADER - 4);
  }

  static List<Token> of(byte[] file) {
    return new Tokens(file).read();
  }

  /** Returns a file of format 1 whose length and checksum are right. */
  static byte[] seal(List<Token> tokens) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    tokens.forEach(token -> body.writeBytes(token.bytes));
    ByteBuffer file = ByteBuffer.allocate(HEADER + body.size() + 4);
    file.putInt(0x434F524F).putInt(file.capacity()).putInt(1).put(body.toByteArray());
    CRC32C crc = new CRC32C();
    crc.update(file.array(), 0, file.position());
    return file.putInt((int) crc.getValue()).array();
  }

  static byte[] unsigned(long number) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    long rest = number;
    for (; (rest & ~127L) != 0; rest >>>= 7) {
      bytes.write((int) rest | 128);
    }
    bytes.write((int) rest);
    return bytes.toByteArray();
  }

  static long unsigned(ByteBuffer from) {
    long number = 0;
    for (int shift = 0, next = 128; next >= 128 && from.hasRemaining(); shift += 7) {
      next = from.get() & 255;
      number |= (long) (next & 127) << shift;
    }
    return number;
  }

  private List<Token> read() {
    for (long classes = number(); classes > 0; classes--) {
      name();
      name();
      number();
    }
    for (long count = number(); count > 0; count--) {
      boolean hasKind = !name().isEmpty();
      types.add(new Type(hasKind, number() == 0 ? 0 : fields(false)));
    }
    long roots = number();
    for (long root = 0; root < roots; root++) {
      name();
    }
    references(roots + fields(true));
    for (int i = 0; i < objects.size(); i++) {
      references(objects.get(i).references);
      if (objects.get(i).hasKind) {
        references(Long.MAX_VALUE);
        if (number() % 2 == 1) {
          number();
        }
      }
    }
    for (; weak > 0; weak--) {
      number();
    }
    while (in.hasRemaining()) {
      unsigned(in);
      cut(Role.VALUE);
    }
    return tokens;
  }

  /** Returns how many of a list of fields are stored as references. */
  private int fields(boolean primitivesToo) {
    int references = 0;
    for (long count = number(); count > 0; count--) {
      number();
      name();
      references += !PRIMITIVES.contains(name()) || primitivesToo ? 1 : 0;
    }
    return references;
  }

  /** Reads so many, or up to the code that ends a kind's. */
  private void references(long count) {
    for (long i = 0; i < count; i++) {
      long code = unsigned(in);
      long operand = code / 4;
      if (code % 4 == 1) {
        objects.add(types.get((int) operand));
      } else if (code == 4) {
        string();
      } else if (code == 8) {
        weak++;
      } else if (code == 12) {
        cut(Role.NUMBER);
        return;
      } else if (code % 4 == 0 && operand >= 10) {
        in.position(in.position() + (operand == 10 ? 4 : 8));
      } else if (code % 4 == 0 && operand >= 4) {
        unsigned(in);
      }
      cut(Role.REFERENCE);
    }
  }

  private long number() {
    long number = unsigned(in);
    cut(Role.NUMBER);
    return number;
  }

  private String name() {
    String name = string();
    cut(Role.NAME);
    return name;
  }

  private String string() {
    long header = unsigned(in);
    StringBuilder text = new StringBuilder();
    while (text.length() < header / 2) {
      text.append((char) (header % 2 == 0 ? in.get() & 255 : unsigned(in)));
    }
    return text.toString();
  }

  private void cut(Role role) {
    tokens.add(new Token(role, Arrays.copyOfRange(in.array(), start, in.position())));
    start = in.position();
  }
}
