package dev.coro.agent.internal.ahead;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.archive.Archive;
import dev.coro.agent.internal.archive.Merged;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;

/** Adapts the files that are no classes to a program that has become one plain jar. */
final class LinkedResources {
  private static final int NAMES_SHOWN = 5;

  /** What describes a jar and its build. A program does not read it. */
  private static final Pattern ABOUT_A_JAR =
      Pattern.compile(
          "(?i)META-INF/maven/.*|(META-INF/)?(DEPENDENCIES|README|LICENSE|NOTICE)[^/]*");

  private LinkedResources() {}

  static void adapt(Merged archive, Log log) throws IOException {
    dropAgent(archive);
    for (Archive part : archive.archives()) {
      listProviders(part, archive);
    }
    List<String> hidden = archive.hidden(name -> !ABOUT_A_JAR.matcher(name).matches());
    if (!hidden.isEmpty()) {
      log.warn(
          "hidden",
          "Several inputs have their own "
              + String.join(", ", hidden.subList(0, Math.min(NAMES_SHOWN, hidden.size())))
              + (hidden.size() > NAMES_SHOWN ? " and others" : "")
              + ". Only the first is kept. If the program reads them all, merge them in a folder"
              + " that comes first.");
    }
  }

  /** The JVM would not start a jar that names an agent which it lacks. */
  private static void dropAgent(Merged archive) throws IOException {
    if (!archive.has(JarFile.MANIFEST_NAME)) {
      return;
    }
    Manifest manifest = Merged.manifestOf(archive);
    String agents = RuntimeNames.dotted(RuntimeNames.AGENT);
    if (manifest
        .getMainAttributes()
        .entrySet()
        .removeIf(
            attribute ->
                attribute.getKey().toString().endsWith("-Class")
                    && attribute.getValue().toString().startsWith(agents))) {
      manifest.getMainAttributes().putValue("Manifest-Version", "1.0"); // or none is written
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      manifest.write(bytes);
      archive.put(JarFile.MANIFEST_NAME, bytes.toByteArray());
    }
  }

  /** The output is no module, so {@code ServiceLoader} looks only at its lists. */
  private static void listProviders(Archive part, Merged archive) throws IOException {
    if (!part.names().contains(Application.MODULE)) {
      return;
    }
    List<String> classes = part.names().stream().filter(name -> name.endsWith(".class")).toList();
    for (ModuleDescriptor.Provides service :
        ModuleInfo.read(part.read(Application.MODULE), classes).stream()
            .flatMap(module -> module.provides().stream())
            .toList()) {
      String list = "META-INF/services/" + service.service();
      if (!part.names().contains(list)) {
        String earlier = archive.has(list) ? new String(archive.read(list), UTF_8) + "\n" : "";
        archive.put(list, (earlier + String.join("\n", service.providers())).getBytes(UTF_8));
      }
    }
  }
}
