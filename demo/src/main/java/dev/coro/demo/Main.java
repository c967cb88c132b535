package dev.coro.demo;

import dev.coro.CannotYieldException;
import dev.coro.demo.cli.CommandLine;
import dev.coro.demo.cli.UsageException;
import java.io.IOException;

/** Runs one scene. Exits with 2 for a wrong command line, and with 1 if the scene cannot run. */
public final class Main {
  private static final String COMMAND =
      "java -javaagent:agent/target/coro-agent.jar -jar demo/target/coro-demo.jar";
  private static final String USAGE =
      """
      Usage: java -javaagent:coro-agent.jar -jar coro-demo.jar [SCENE] [FLAGS]

      Flags:
        --fast                 run the same frames without sleeping
        --list                 list the scenes
        --help                 show this text

      Flags of arena:
        --seed N               seed the game's random numbers
        --frames N             stop at the game's frame N
        --inspect              serve the inspector, and print its address; needs no display
        --screenshot FILE.png  play itself with no window, and save the last frame (default: 900)
        --save-at FRAME FILE   play itself with no window, and save the game in that frame
        --load FILE            go on from a save, which brings its own random numbers
      Keys of arena: F5 saves to arena.sav, F9 loads it, and holding R rewinds.

      Scenes:
      """;

  private Main() {}

  public static void main(String[] arguments) {
    try {
      run(CommandLine.parse(arguments));
    } catch (UsageException e) {
      System.err.print(e.getMessage() + "\n\n" + USAGE + Scene.list());
      System.exit(2);
    } catch (CannotYieldException e) {
      // coro has logged the cause already.
      System.err.println("From the project's folder, the demo starts with:\n  " + COMMAND);
      System.exit(1);
    } catch (IOException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static void run(CommandLine line) throws UsageException, IOException {
    Scene scene = line.scene() == null ? Scene.WAITS : Scene.named(line.scene());
    if (line.help()) {
      System.out.print(USAGE + Scene.list());
    } else if (line.list()) {
      System.out.print(Scene.list());
    } else {
      scene.play(line);
    }
  }
}
