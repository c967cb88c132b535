package dev.coro.benchmarks.work;

/** Computes, with no coroutines and no scheduler, what a {@link World} must have added up. */
final class Model {
  record Outcome(long operations, long checksum) {}

  private final int frames;
  private long operations;
  private long checksum;

  private Model(int frames) {
    this.frames = frames;
  }

  static Outcome outcome(Workload workload, int size, int frames) {
    Model model = new Model(frames);
    for (int id = 0; id < size; id++) {
      switch (workload) {
        case FLAT, DEEP, HELPER, INTERFACE, TWO_HELPERS -> model.loop(workload, id);
        case PROFILED, INSPECTED -> model.loop(Workload.FLAT, id);
        case SPAWN -> model.repeat(step(Cast.kind(id), step(Cast.kind(id), Cast.seed(id), 0), 1));
        case NAP, NAP_ALIKE, UNTIL, UNTIL_ALIKE -> model.occasional(workload, id);
        case DURING, DURING_ALIKE, TWEEN, TWEEN_ALIKE -> model.dial(workload, id, size);
        case TIMED -> model.timed(id);
        case SLEEPERS -> model.sleeper(id, size);
        case GENERATOR -> model.generator(id);
        case NUMERIC, NUMERIC_OUTSIDE -> model.repeat(new Particles().simulate());
        case SEARCH, SEARCH_OUTSIDE -> model.repeat(new Queens().solve());
      }
    }
    return new Outcome(model.operations, model.checksum);
  }

  private void loop(Workload workload, int id) {
    int kind = Cast.kind(id);
    int partner = Cast.partner(id);
    long x = Cast.seed(id);
    for (int n = 0; n < frames; n++) {
      x =
          switch (workload) {
            case HELPER -> step(kind, Steps.fire(Steps.aim(x)), n);
            case INTERFACE -> step(kind, step(partner, step(partner, x, 1), 2), n);
            case TWO_HELPERS ->
                step(
                    kind,
                    n % 2 == 0 ? Steps.fire(Steps.aim(x)) : Steps.jump(Steps.crouch(x)),
                    n / 2);
            default -> step(kind, x, n);
          };
      add(n + 1, x);
    }
  }

  private void timed(int id) {
    long x = Cast.seed(id);
    int frame = 0;
    for (int n = 0; ; n++) {
      frame += (Steps.millis(x) + Cast.FRAME_MILLIS - 1) / Cast.FRAME_MILLIS;
      if (frame > frames) {
        return;
      }
      x = step(Cast.kind(id), x, n);
      add(frame, x);
    }
  }

  private void occasional(Workload workload, int id) {
    boolean naps = workload.shape() == Workload.NAP;
    int period = naps ? Cast.napFrames(id) : 64;
    long x = Cast.seed(id);
    int n = 0;
    for (int frame = naps ? period : period - id % period; frame <= frames; frame += period) {
      x = step(workload.kindOf(id), x, n++);
      add(frame, x);
    }
  }

  /** One dial is read in each frame, and all at the end. */
  private void dial(Workload workload, int id, int size) {
    for (int frame = id == 0 ? size : id; frame <= frames; frame += size) {
      add(frame, reading(workload, id, frame));
    }
    checksum += reading(workload, id, frames);
  }

  private static long reading(Workload workload, int id, int frame) {
    int period = (int) (Cast.tweenSeconds(id) / Cast.EXACT_FRAME);
    float fraction = (float) (frame % period) / period;
    return Float.floatToIntBits(
        workload.shape() == Workload.TWEEN ? fraction * fraction : fraction);
  }

  private void sleeper(int id, int size) {
    if (Cast.isAwake(id, size)) {
      loop(Workload.FLAT, id);
    } else {
      add(1, Cast.seed(id));
    }
  }

  private void generator(int id) {
    long x = Cast.seed(id);
    int n = 0;
    for (int frame = 1; frame <= frames; frame++) {
      for (int i = 0; i < Cast.ELEMENTS; i++) {
        x = step(id % Cast.KINDS, x, n++);
        add(frame, Steps.element(x));
      }
    }
  }

  private void repeat(long value) {
    for (int frame = 1; frame <= frames; frame++) {
      add(frame, value);
    }
  }

  private void add(int frame, long value) {
    operations++;
    checksum += value * (frames - frame + 1);
  }

  private static long step(int kind, long x, int n) {
    return switch (kind) {
      case 0 -> Steps.ofKind0(x, n);
      case 1 -> Steps.ofKind1(x, n);
      case 2 -> Steps.ofKind2(x, n);
      case 3 -> Steps.ofKind3(x, n);
      case 4 -> Steps.ofKind4(x, n);
      case 5 -> Steps.ofKind5(x, n);
      case 6 -> Steps.ofKind6(x, n);
      default -> Steps.ofKind7(x, n);
    };
  }
}
