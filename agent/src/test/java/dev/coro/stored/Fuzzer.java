package dev.coro.stored;

import dev.coro.Coroutines;
import dev.coro.Scheduler;
import dev.coro.internal.inspect.Views;
import dev.coro.internal.schedule.Invariants;
import dev.coro.save.SaveException;
import dev.coro.save.Saves;
import dev.coro.scheduler.model.SavedPrograms;
import dev.coro.stored.Tokens.Role;
import dev.coro.stored.Tokens.Token;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Forges saves token by token, with the checksum put right, and loads them. A load must give a
 * sound scheduler, or throw {@link SaveException} and change nothing. A file that is refused with a
 * new message is forged further. One that fails is left in the working folder.
 */
final class Fuzzer {
  private static final Duration MOST_FOR_A_LOAD = Duration.ofSeconds(30);
  private static final int MOST_PROBLEMS = 500;
  private static final long[] EXTREMES = {
    0,
    1,
    2,
    127,
    65_535,
    1 << 20,
    Integer.MAX_VALUE,
    0xFFFFFFFEL,
    0xFFFFFFFFL,
    Long.MAX_VALUE,
    -2,
    -1
  };

  private final CompletableFuture<String> download = new CompletableFuture<>();
  private final Saves saves = Showcase.saves(download).allow(SavedPrograms.PACKAGE).build();
  private final List<List<Token>> sound = new ArrayList<>();
  private final List<List<Token>> forged = new ArrayList<>();
  private final Set<String> problems = new HashSet<>();
  private final Map<String, Integer> outcomes = new TreeMap<>();
  private final BlockingQueue<byte[]> progress = new LinkedBlockingQueue<>();
  private final Random random;
  private Scheduler target;
  private byte[] before;

  private Fuzzer(long seed) {
    random = new Random(seed);
    Showcase game = new Showcase(download);
    List<byte[]> files = new ArrayList<>(SavedPrograms.of(saves, 12));
    files.add(saves.save(game.scheduler, game));
    for (byte[] file : files) {
      sound.add(Tokens.of(file));
      if (!Arrays.equals(file, Tokens.seal(Tokens.of(file)))) {
        throw new AssertionError("the format is not as specified");
      }
    }
    renewTarget();
  }

  /** Takes a seed, and the most loads and seconds to run for. */
  public static void main(String[] arguments) throws Exception {
    Fuzzer fuzzer = new Fuzzer(Long.parseLong(arguments[0]));
    Thread watchdog = new Thread(fuzzer::watch);
    watchdog.setDaemon(true);
    watchdog.start();
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.parseLong(arguments[2]));
    for (long left = Long.parseLong(arguments[1]); left > 0 && System.nanoTime() < end; left--) {
      fuzzer.tryOne();
    }
    System.out.println(fuzzer.outcomes + ", " + fuzzer.problems.size() + " different messages");
  }

  private void watch() {
    try {
      byte[] last = progress.take();
      for (byte[] next = last; next != null; ) {
        last = next;
        next = progress.poll(MOST_FOR_A_LOAD.toSeconds(), TimeUnit.SECONDS);
      }
      System.err.println("A load hangs: " + Files.write(Path.of("hangs.save"), last));
    } catch (InterruptedException | IOException e) {
      System.err.println(e);
    }
    Runtime.getRuntime().halt(1);
  }

  private void renewTarget() {
    target = new Scheduler();
    target.newScope().start(Coroutines::waitForever);
    target.tick(1);
    before = saves.save(target, null);
  }

  private void tryOne() throws IOException {
    List<Token> tokens = new ArrayList<>(pickFile());
    for (int edits = 1 + random.nextInt(1 + random.nextInt(4)); edits > 0; edits--) {
      edit(tokens);
    }
    byte[] file = Tokens.seal(tokens);
    progress.add(file);
    try {
      outcomes.merge(load(file, tokens), 1, Integer::sum);
    } catch (RuntimeException | Error e) {
      throw new AssertionError(
          Files.write(Path.of("fails.save"), file).toAbsolutePath().toString(), e);
    }
  }

  private String load(byte[] file, List<Token> tokens) {
    try {
      saves.load(file, target, Object.class);
    } catch (SaveException e) {
      if (e.getCause() instanceof OutOfMemoryError) {
        throw e;
      } else if (!Arrays.equals(before, saves.save(target, null))) {
        throw new AssertionError("a refused load has changed its target", e);
      }
      if (problems.size() < MOST_PROBLEMS && problems.add(problemOf(e))) {
        forged.add(tokens);
      }
      return e.reason().name();
    }
    Invariants.check(Views.runnerOf(target));
    saves.load(before, target, Object.class); // puts back the statics, and frees the signal
    renewTarget();
    return "loaded";
  }

  /** Returns the message with no path, name or number. */
  private static String problemOf(SaveException refusal) {
    return refusal.getMessage().replaceAll("(?s).* > |\"[^\"]*\"|\\S*[^a-z :,\\s]\\S*", "");
  }

  private List<Token> pickFile() {
    int dice = random.nextInt(8);
    if (dice < 4) {
      return sound.get(sound.size() - 1); // it has the most kinds
    }
    return dice == 4 && !forged.isEmpty() ? pick(forged) : pick(sound);
  }

  private void edit(List<Token> tokens) {
    int at = random.nextInt(tokens.size());
    Token old = tokens.get(at);
    long number = Tokens.unsigned(ByteBuffer.wrap(old.bytes()));
    int step = old.role() == Role.REFERENCE ? 4 : 1; // so that a reference keeps its tag
    switch (random.nextInt(12)) {
      case 0 -> tokens.remove(at);
      case 1 -> tokens.add(at, old);
      case 2 -> tokens.set(at, like(old, pick(sound)));
      case 3, 4 -> tokens.set(at, like(old, tokens));
      case 5, 6 -> {
        Token other = like(old, tokens.subList(at, Math.min(tokens.size(), at + 20)));
        tokens.set(tokens.indexOf(other), old);
        tokens.set(at, other);
      }
      case 7 -> set(tokens, at, EXTREMES[random.nextInt(EXTREMES.length)]);
      case 8 -> set(tokens, at, number ^ (1L << random.nextInt(14)));
      default -> set(tokens, at, number + (long) step * (random.nextInt(7) - 3));
    }
  }

  private static void set(List<Token> tokens, int at, long number) {
    tokens.set(at, new Token(tokens.get(at).role(), Tokens.unsigned(number)));
  }

  private Token like(Token old, List<Token> among) {
    for (int tries = 0; tries < 100; tries++) {
      Token other = pick(among);
      if (other.role() == old.role()) {
        return other;
      }
    }
    return old;
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
