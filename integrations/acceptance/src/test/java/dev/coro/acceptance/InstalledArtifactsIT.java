package dev.coro.acceptance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** What {@code mvn install} leaves in the repository. */
@Tag("full")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class InstalledArtifactsIT {
  @ParameterizedTest
  @CsvSource({
    "coro-runtime, dev.coro, dev/coro/Scheduler",
    "coro-agent, dev.coro, dev/coro/Scheduler",
    "coro-agent, dev.coro, dev/coro/agent/CoroAgent",
    "coro-gradle-plugin, dev.coro.gradle, dev/coro/gradle/CoroExtension",
    "coro-inspector, dev.coro.inspector, dev/coro/inspector/Inspector",
    "coro-junit, dev.coro.junit, dev/coro/junit/VirtualTime"
  })
  void hasAModuleNameSourcesAndJavadoc(String name, String module, String type) throws Exception {
    assertTrue(ModuleFinder.of(Installation.artifact(name, ".jar")).find(module).isPresent());
    assertTrue(entries(name, "-sources.jar").contains(type + ".java"));
    List<String> pages = entries(name, "-javadoc.jar");
    assertTrue(pages.contains(type + ".html"), pages::toString);
    assertEquals(List.of(), pages.stream().filter(page -> page.contains("/internal/")).toList());
  }

  @Test
  void theAgentHoldsAsmUnderItsOwnNameWithItsNotice() throws Exception {
    List<String> entries = entries("coro-agent", ".jar");
    assertTrue(entries.contains("dev/coro/agent/internal/asm/ClassReader.class"));
    assertTrue(entries.contains("META-INF/LICENSE-ASM.txt"));
    assertEquals(
        List.of(), entries.stream().filter(name -> !name.matches("(dev|META-INF)/.*")).toList());
  }

  @Test
  void aUserGetsNothingButTheAgent() throws Exception {
    assertEquals(List.of(), passedOn("coro-parent"));
    assertEquals(List.of(), passedOn("coro-agent"));
    assertEquals(List.of("coro-agent"), passedOn("coro-junit"));
    assertEquals(List.of(), passedOn("coro-gradle-plugin"));
  }

  @Test
  void theDemoIsNotInstalled() throws Exception {
    assertFalse(Files.exists(Installation.artifact("coro-demo", ".jar")));
  }

  private static List<String> entries(String name, String ending) throws Exception {
    try (ZipFile zip = new ZipFile(Installation.artifact(name, ending).toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  /** Returns the dependencies that an artifact's POM hands to its users. */
  private static List<String> passedOn(String name) throws Exception {
    Path file = Installation.artifact(name, ".pom");
    Document pom = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    String query =
        "/project/dependencies/dependency[not(scope='test' or scope='provided')]/artifactId";
    NodeList found =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(query, pom, XPathConstants.NODESET);
    List<String> names = new ArrayList<>();
    for (int i = 0; i < found.getLength(); i++) {
      names.add(found.item(i).getTextContent());
    }
    return names;
  }
}
