package dev.coro.internal.script;

import java.util.List;

/**
 * The waits of a method, and what its frame holds at each.
 *
 * @param hash that of its frame class
 * @param entry the number under which its class's table gives that class
 * @param recordName the name that one of the runtime's own is saved under, or empty
 * @param result the letter of the type that it returns, as {@link Value#storage} gives it
 * @param points in the order of the code
 * @param pcs of each point
 * @param locals in the order of their slots, and then the operands
 */
public record Twin(
    long hash,
    int entry,
    String recordName,
    char result,
    List<Point> points,
    List<Integer> pcs,
    List<Local> locals) {
  /** Returns the locals that the frame has at a point. */
  public List<Local> localsAt(int point) {
    return locals.stream().filter(local -> local.kept().get(point)).toList();
  }

  /** Returns the point of a label, or -1 unless there is just one of that name. */
  public int label(String name) {
    int found = -1;
    for (int i = 0; i < points.size(); i++) {
      if (points.get(i).isLabel() && points.get(i).label().equals(name)) {
        if (found >= 0) {
          return -1;
        }
        found = i;
      }
    }
    return found;
  }

  static Twin read(Decoder in) {
    return new Twin(
        in.hash(),
        in.count(),
        in.text(),
        in.letter(),
        in.list(Point::read),
        in.list(Decoder::count),
        in.list(Local::read));
  }

  void write(Encoder out) {
    out.hash(hash).number(entry).text(recordName).number(result);
    out.list(points, Point::write).list(pcs, (pc, to) -> to.number(pc)).list(locals, Local::write);
  }
}
