package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Budget;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.save.settings.Nameable;
import dev.coro.internal.save.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of one load that the kinds share: its classes, budgets, changes and deferred steps. */
final class Session implements Loading {
  /** The steps of hashing that any file may cause, and those that each byte of it adds. */
  private static final long BASE_HASHING = 20_000_000;

  private static final long HASHING_PER_BYTE = 50;

  final Settings settings;
  final Extension extension;
  final Budget budget;
  final Set<String> changes = new LinkedHashSet<>();
  final List<Runnable> commitSteps = new ArrayList<>();

  /** The object that a refusal would be about, or 0. */
  int subject;

  private long hashingLeft;

  Session(Settings settings, Extension extension, int fileSize) {
    this.settings = settings;
    this.extension = extension;
    this.budget = new Budget(settings.maxHeap());
    this.hashingLeft = BASE_HASHING + HASHING_PER_BYTE * fileSize;
  }

  /** Refuses a present name that a file may not use. It loads no class of the game's. */
  void checkName(String name) {
    if (!settings.allowed().covers(name)
        && settings.mentioned(name) == null
        && Nameable.standard(name) == null) {
      throw forbidden(name);
    }
  }

  /** The class of this present name, or null if it is missing. */
  @Nullable Class<?> findPresent(String name) {
    checkName(name);
    Class<?> type = settings.mentioned(name);
    if (type == null && settings.allowed().covers(name)) {
      try {
        type = Class.forName(name, false, settings.loader());
      } catch (ClassNotFoundException e) {
        return null;
      }
    } else if (type == null) {
      type = Nameable.standard(name);
    }
    if (type != null && !Nameable.test(type, settings)) {
      throw forbidden(name);
    }
    return type;
  }

  static Refusal forbidden(String name) {
    return Refusal.forbidden(
        "the save names "
            + name
            + ", which is not allowed. If it is a class of yours, add it with allow(...), or say what it is called now with renamed(...)");
  }

  @Override
  public @Nullable Class<?> findClass(String savedName) {
    return findPresent(renamedClass(savedName));
  }

  @Override
  public String renamedClass(String savedName) {
    return settings.renames().ofClass(savedName);
  }

  @Override
  public String renamedMember(String savedClass, String savedMember) {
    return settings.renames().ofMember(savedClass, savedMember);
  }

  @Override
  public void charge(long bytes) {
    budget.charge(bytes);
  }

  @Override
  public void chargeHashing(long steps) {
    if (steps > hashingLeft) {
      throw Refusal.tooLarge(
          "the keys of the save's hash tables would take too long to hash, as they collide or are nested too much. Use simpler keys");
    }
    hashingLeft -= steps;
  }

  @Override
  public void changed(String line) {
    if (changes.add(line)) {
      charge(64L + line.length());
    }
  }

  @Override
  public void onCommit(Runnable step) {
    commitSteps.add(step);
  }
}
