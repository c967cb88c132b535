package dev.coro.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Starts a game under the real Mixin, with no agent, in the host of {@code resources/mixin}. */
public final class MixinHost {
  private MixinHost() {}

  /**
   * Runs a {@code Runnable} of the game.
   *
   * @param configuration the name of Mixin's JSON file on the class path
   */
  public static Outcome run(Path folder, String configuration, String runnable, Object... classPath)
      throws IOException, InterruptedException {
    Object[] asm =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> new File(entry).getName().startsWith("asm-"))
            .toArray();
    String libraries = Jdk.path(Jdk.path(asm), Workspace.tool("sponge-mixin"), Jdk.AGENT_JAR);
    Path source = Jdk.ROOT.resolve("agent/src/test/resources/mixin/MixinHost.java");
    Path host = Jdk.compile(folder.resolve("mixin-host"), List.of(source), "-cp", libraries);
    Path services = Files.createDirectories(host.resolve("META-INF/services"));
    Files.writeString(services.resolve("org.spongepowered.asm.service.IMixinService"), "MixinHost");
    Files.writeString(
        services.resolve("org.spongepowered.asm.service.IGlobalPropertyService"),
        "MixinHost$Properties");
    String all = Jdk.path(host, libraries);
    return Jdk.java(folder, "-cp", all, "MixinHost", configuration, runnable, Jdk.path(classPath));
  }
}
