package dev.coro.acceptance;

import dev.coro.testing.Jdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The code blocks under one heading of docs/setup.md, followed as a reader would. The line above a
 * block says what to do with it, if it ends in a file's name and a colon.
 */
record Recipe(List<Block> blocks) {
  private static final Pattern BLOCK =
      Pattern.compile("([^\n]*)\n\n```(\\w+)\n(.*?)```", Pattern.DOTALL);
  private static final Pattern FILE = Pattern.compile("(?:`<(\\w+)>` in )?`([^`]+)`:$");

  record Block(String caption, String language, String text) {}

  static Recipe under(String heading) throws IOException {
    String page = Files.readString(Jdk.ROOT.resolve("docs/setup.md")).replace("\r\n", "\n");
    for (String section : page.split("\n#+ ", -1)) {
      if (section.startsWith(heading + "\n")) {
        List<Block> blocks = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(section); block.find(); ) {
          blocks.add(new Block(block.group(1), block.group(2), block.group(3)));
        }
        return new Recipe(blocks);
      }
    }
    throw new AssertionError("docs/setup.md has no heading " + heading);
  }

  /** Adds each block to the file that its caption names: to an element of it, or at its end. */
  Recipe writeTo(Path project) throws IOException {
    for (Block block : blocks) {
      Matcher caption = FILE.matcher(block.caption());
      if (caption.find()) {
        Path file = project.resolve(caption.group(2));
        Files.createDirectories(file.getParent());
        if (caption.group(1) == null) {
          Files.writeString(
              file, block.text(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } else {
          String end = "</" + caption.group(1) + ">";
          Files.writeString(file, Files.readString(file).replace(end, block.text() + end));
        }
      }
    }
    return this;
  }

  /** Writes the files, runs the commands, and returns what they printed. */
  List<String> follow(Path project) throws IOException, InterruptedException {
    return Installation.run(project, writeTo(project).text("sh"));
  }

  /** Returns the first block in a language. */
  String text(String language) {
    return blocks.stream()
        .filter(block -> block.language().equals(language))
        .findFirst()
        .orElseThrow()
        .text();
  }
}
