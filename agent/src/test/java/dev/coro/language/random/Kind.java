package dev.coro.language.random;

import java.util.List;

/** The types that random programs use. */
enum Kind {
  BOOLEAN("boolean", "true", "false"),
  BYTE("byte", "(byte) -128", "(byte) 7"),
  CHAR("char", "'c'", "(char) 65535"),
  SHORT("short", "(short) -300", "(short) 12"),
  INT("int", "1", "2", "-7", "0x80000000"),
  LONG("long", "3L", "0x123456789abL", "-1L"),
  FLOAT("float", "1.5f", "-0f", "Float.NaN"),
  DOUBLE("double", "0.1", "-2.5e300", "4.0"),
  STRING("String", "\"a\"", "\"b\"", "(String) null"),
  OBJECT("Object", "(Object) null", "(Object) 5", "(Object) \"o\""),
  LONGS("long[]", "new long[] {1, 2}"),
  FACE("Face", "(Face) new Base()", "(Face) new Sub()");

  final String source;

  @SuppressWarnings("ImmutableEnumChecker") // it comes from List.of
  final List<String> literals;

  Kind(String source, String... literals) {
    this.source = source;
    this.literals = List.of(literals);
  }

  boolean isNumber() {
    return compareTo(BYTE) >= 0 && compareTo(DOUBLE) <= 0;
  }

  boolean isReference() {
    return compareTo(STRING) >= 0;
  }
}
