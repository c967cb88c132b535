package dev.coro.internal.save.place;

/** An element whose hash is its identity, so that a load changes the order of its tables. */
final class Piece implements Comparable<Piece> {
  private final int number;

  Piece(int number) {
    this.number = number;
  }

  @Override
  public int compareTo(Piece other) {
    return Integer.compare(number, other.number);
  }

  @Override
  public String toString() {
    return "#" + number;
  }
}
