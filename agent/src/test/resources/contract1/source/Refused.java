import static dev.coro.Coroutines.nextFrame;

/**
 * The dump has the twins that the weaver writes for methods that it refuses. It got them from
 * methods that were too large; the second then had its cause changed to NOT_REWRITTEN.
 */
class Refused {
  static void tooLarge() { nextFrame(); }

  static void notRewritten() { nextFrame(); }
}
