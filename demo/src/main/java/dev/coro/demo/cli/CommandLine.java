package dev.coro.demo.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The demo's arguments, checked. What was not given is null or false. */
public final class CommandLine {
  private static final long SCREENSHOT_FRAMES = 900;

  private @Nullable String scene;
  private boolean fast;
  private boolean list;
  private boolean help;
  private boolean inspect;
  private @Nullable Long seed;
  private @Nullable Long frames;
  private @Nullable Path screenshot;
  private @Nullable SaveAt saveAt;
  private @Nullable Path load;
  private @Nullable String arenaFlag;

  /** When and where to save the game. */
  public record SaveAt(long frame, Path file) {}

  private CommandLine() {}

  public static CommandLine parse(String... arguments) throws UsageException {
    CommandLine line = new CommandLine();
    for (Iterator<String> rest = List.of(arguments).iterator(); rest.hasNext(); ) {
      String argument = rest.next();
      switch (argument) {
        case "--fast" -> line.fast = true;
        case "--list" -> line.list = true;
        case "--help" -> line.help = true;
        default -> {
          if (argument.startsWith("-")) {
            line.readArenaFlag(argument, rest);
          } else if (line.scene == null) {
            line.scene = argument;
          } else {
            throw new UsageException("Name one scene, not " + line.scene + " and " + argument);
          }
        }
      }
    }
    if (line.saveAt != null && line.saveAt.frame() > line.lastFrame()) {
      throw new UsageException(
          "--save-at comes after the last frame, " + line.lastFrame() + "; raise --frames");
    }
    return line;
  }

  private void readArenaFlag(String flag, Iterator<String> rest) throws UsageException {
    switch (flag) {
      case "--inspect" -> inspect = true;
      case "--seed" -> seed = number(flag, value(flag, rest));
      case "--frames" -> frames = count(flag, value(flag, rest));
      case "--screenshot" -> screenshot = pngFile(flag, value(flag, rest));
      case "--save-at" ->
          saveAt = new SaveAt(count(flag, value(flag, rest)), file(flag, value(flag, rest)));
      case "--load" -> load = file(flag, value(flag, rest));
      default -> throw new UsageException("Unknown flag: " + flag);
    }
    arenaFlag = flag;
  }

  private static String value(String flag, Iterator<String> rest) throws UsageException {
    if (!rest.hasNext()) {
      throw new UsageException(flag + " needs a value");
    }
    return rest.next();
  }

  private static long number(String flag, String value) throws UsageException {
    try {
      return Long.parseLong(value);
    } catch (NumberFormatException e) {
      throw new UsageException(flag + " needs a whole number, not " + value);
    }
  }

  private static long count(String flag, String value) throws UsageException {
    long count = number(flag, value);
    if (count < 1) {
      throw new UsageException(flag + " needs a number above 0, not " + value);
    }
    return count;
  }

  private static Path pngFile(String flag, String value) throws UsageException {
    if (!value.toLowerCase(Locale.ROOT).endsWith(".png")) {
      throw new UsageException(flag + " needs a file name that ends in .png, not " + value);
    }
    return file(flag, value);
  }

  private static Path file(String flag, String value) throws UsageException {
    try {
      Path file = Path.of(value);
      Path folder = file.getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        throw new UsageException(flag + " needs a folder that exists, not " + folder);
      }
      return file;
    } catch (InvalidPathException e) {
      throw new UsageException(flag + " needs a valid file name: " + e.getMessage());
    }
  }

  public @Nullable String scene() {
    return scene;
  }

  public boolean fast() {
    return fast;
  }

  public boolean list() {
    return list;
  }

  public boolean help() {
    return help;
  }

  public boolean inspect() {
    return inspect;
  }

  public @Nullable Long seed() {
    return seed;
  }

  /** Whether the arena plays itself, with no window. */
  public boolean headless() {
    return screenshot != null || saveAt != null;
  }

  /** The game's frame number at which the arena stops. */
  public long lastFrame() {
    if (frames != null) {
      return frames;
    }
    if (screenshot != null) {
      return SCREENSHOT_FRAMES;
    }
    return saveAt != null ? saveAt.frame() : Long.MAX_VALUE;
  }

  /** Refuses frames that a loaded game has passed already. */
  public void checkReachableFrom(long frame) throws UsageException {
    if (frame > (saveAt != null ? saveAt.frame() : lastFrame())) {
      throw new UsageException(
          "The save is of frame "
              + frame
              + "; give "
              + (saveAt != null ? "--save-at" : "--frames")
              + " that or more");
    }
  }

  public @Nullable SaveAt saveAt() {
    return saveAt;
  }

  public @Nullable Path load() {
    return load;
  }

  public @Nullable Path screenshot() {
    return screenshot;
  }

  /** One of the flags given that only the arena takes. */
  public @Nullable String arenaFlag() {
    return arenaFlag;
  }
}
