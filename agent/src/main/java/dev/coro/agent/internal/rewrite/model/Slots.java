package dev.coro.agent.internal.rewrite.model;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Where a twin keeps what its original does not have. These slots come after all of the original's,
 * so that its instructions and its local-variable table can stay as they are.
 *
 * @param carrier the first of them
 */
public record Slots(int carrier) {
  public int frame() {
    return carrier + 1;
  }

  /** The number of twins on the thread's stack. */
  public int depth() {
    return carrier + 2;
  }

  /** A copy of {@code this}, in a method whose slot 0 does not hold it throughout. */
  public int receiver() {
    return carrier + 3;
  }

  /** The first of those that take the operands which are pending at a wait. */
  public int operands() {
    return carrier + 4;
  }

  /** Returns the types of an original's slots, followed by those of a twin's parameters. */
  public List<Object> extend(List<Object> locals) {
    List<Object> all = new ArrayList<>(locals);
    while (all.size() <= depth()) {
      all.add(Opcodes.TOP);
    }
    all.set(carrier, RuntimeNames.CARRIER);
    all.set(frame(), RuntimeNames.FRAME);
    all.set(depth(), Opcodes.INTEGER);
    return all;
  }
}
