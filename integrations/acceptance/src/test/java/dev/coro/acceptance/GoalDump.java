package dev.coro.acceptance;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Describes what a POM can name in a Maven plugin: its goals, and their parameters. */
final class GoalDump {
  private GoalDump() {}

  static List<String> of(Path jar) throws Exception {
    List<String> lines = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      Element plugin =
          DocumentBuilderFactory.newInstance()
              .newDocumentBuilder()
              .parse(zip.getInputStream(zip.getEntry("META-INF/maven/plugin.xml")))
              .getDocumentElement();
      for (Element goal : all(plugin, "mojo")) {
        lines.add("goal " + text(goal, "goal") + " in phase " + text(goal, "phase"));
        for (Element parameter : all(goal, "parameter")) {
          if (text(parameter, "editable").equals("true")) {
            String name = text(parameter, "name");
            String property = text(all(goal, "configuration").get(0), name);
            lines.add(
                ("  " + text(parameter, "type") + " " + name + " " + property).stripTrailing());
          }
        }
        lines.add("");
      }
    }
    return lines;
  }

  private static List<Element> all(Element parent, String tag) {
    NodeList nodes = parent.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static String text(Element parent, String tag) {
    return all(parent, tag).stream().map(Element::getTextContent).findFirst().orElse("");
  }
}
