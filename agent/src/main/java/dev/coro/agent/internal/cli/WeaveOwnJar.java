package dev.coro.agent.internal.cli;

import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.index.Log;
import dev.coro.agent.internal.index.Names;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * A step of the build: weaves the runtime inside the agent's jar, so that it works with no agent.
 */
public final class WeaveOwnJar {
  private WeaveOwnJar() {}

  public static void main(String[] arguments) throws IOException {
    Path jar = Path.of(arguments[0]);
    Path woven = jar.resolveSibling(jar.getFileName() + ".woven");
    Log log =
        new Log(
            message -> {
              throw new IllegalStateException(message);
            },
            false);
    Weaver weaver = new Weaver(new Plan(Analysis.root(), false, List.of()), log, false);
    try (ZipFile in = new ZipFile(jar.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(woven))) {
      for (ZipEntry entry : Collections.list(in.entries())) {
        byte[] bytes = in.getInputStream(entry).readAllBytes();
        Weaver.Woven result =
            entry.getName().endsWith(".class") && Names.isRuntime(entry.getName())
                ? weaver.weave(bytes)
                : null;
        ZipEntry copy = new ZipEntry(entry.getName());
        copy.setTimeLocal(entry.getTimeLocal());
        out.putNextEntry(copy);
        out.write(result == null ? bytes : result.bytes());
      }
    }
    Files.move(woven, jar, StandardCopyOption.REPLACE_EXISTING);
  }
}
